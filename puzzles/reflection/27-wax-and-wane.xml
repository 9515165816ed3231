<!-- The wax mirror must go, but only after it has carried the light that melts the ice. -->
<puzzle format="1" id="wax-and-wane" title="Wax and Wane" width="24" height="13.5" requires="wax plug"
        intro="Intensified light melts ice. It melts the wax mirror too."
        nudge="Heat the beam after the wax mirror while you still need it, and before it when you do not.">
  <laser x="1.8" y="2.5" color="red"/>
  <laser x="1.8" y="11.5" color="cyan"/>
  <intensifier id="boost" x="4.5" y="5.5" angle="135" length="2" allow="move" rail="4.5,2.5 4.5,5.5 9,5.5"/>
  <mirror id="wax" x="9" y="2.5" angle="45" length="2.2" melts="1"/>
  <mirror id="upper" x="9" y="8.5" angle="150" length="2.2" allow="rotate"/>
  <mirror id="lower" x="15" y="2.5" angle="110" length="2.2" allow="rotate"/>
  <ice id="plug" x="15" y="11.5" width="2" height="2" melts="2.5"/>
  <wall x="12" y="5.85" width="0.8" height="2.7"/>
  <wall x="14.5" y="7.6" width="5.8" height="0.8"/>
  <splitter x="22" y="11.5" angle="125.8" length="2.2" reflects="cyan"/>
  <target x="19" y="2.5" radius="0.7" needs="cyan"/>
  <target x="22.3" y="7" radius="0.7" needs="red"/>
  <solution>
    <move piece="boost" x="9" y="5.5"/>
    <rotate piece="upper" angle="58.3"/>
    <wait seconds="3"/>
    <move piece="boost" x="4.5" y="2.5"/>
    <rotate piece="lower" angle="15.8"/>
  </solution>
</puzzle>
