<!-- One mirror can hand the beam to another. -->
<puzzle format="1" id="detour" title="Detour" intro="Hold Shift, or pull the handle further out, to aim finely.">
  <laser x="3" y="4" color="green"/>
  <mirror id="low" x="10" y="4" angle="70" allow="rotate"/>
  <mirror id="high" x="16" y="15" angle="150" allow="rotate"/>
  <wall x="16" y="5" width="2" height="10"/>
  <target x="26" y="4" radius="0.8" needs="green"/>
  <solution>
    <rotate piece="low" angle="30.7"/>
    <rotate piece="high" angle="6.8"/>
  </solution>
</puzzle>
