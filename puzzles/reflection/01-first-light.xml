<!-- A mirror turns a beam. -->
<puzzle format="1" id="first-light" title="First Light" width="24" height="14" requires="mirror" tutorial="true" intro="Turn the brass mirror until the beam reaches the target." nudge="Lay the mirror flat, like a puddle.">
  <laser x="3.5" y="11.5" angle="315" color="red"/>
  <mirror id="m" x="12" y="3" angle="22" length="4" allow="rotate"/>
  <target id="t" x="20.5" y="11.5" radius="1" needs="red"/>
  <wall x="12" y="13" width="10" height="2"/>
  <wall x="12" y="11" width="6" height="2"/>
  <wall x="12" y="9" width="2" height="2"/>
  <wall x="3" y="1" width="6" height="2"/>
  <wall x="2" y="3" width="4" height="2"/>
  <wall x="1" y="5" width="2" height="2"/>
  <wall x="21" y="1" width="6" height="2"/>
  <wall x="22" y="3" width="4" height="2"/>
  <wall x="23" y="5" width="2" height="2"/>
  <solution>
    <rotate piece="m" angle="0"/>
  </solution>
</puzzle>
