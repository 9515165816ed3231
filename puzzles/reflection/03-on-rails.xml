<!-- With the angles fixed, position does the aiming. -->
<puzzle format="1" id="on-rails" title="On Rails" intro="These mirrors slide but do not turn.">
  <laser x="3" y="14" color="cyan"/>
  <mirror id="upper" x="10" y="14" angle="135" allow="move" rail="8,14 26,14"/>
  <mirror id="lower" x="13" y="2" angle="135" length="2.4" allow="move" rail="13,2 25,8"/>
  <wall x="9" y="10.5" width="18"/>
  <wall x="26" y="10.5" width="12"/>
  <target x="29" y="5" radius="0.7" needs="cyan"/>
  <solution>
    <move piece="upper" x="19" y="14"/>
    <move piece="lower" x="19" y="5"/>
  </solution>
</puzzle>
