<!-- Light that works the switch carries its own ring away, so it has to be aimed along the ring's track. -->
<puzzle format="1" id="moving-goalposts" title="Moving Goalposts" ring="terminal" terminal="18,8.5" intro="This chamber's ring leads up to the room outside. Wires pass through its walls." nudge="Only one line meets the ring all the way along its journey." requires="hoist">
  <zone id="loft" x="23" y="14.5" width="16" height="5"/>
  <chamber id="tower" x="7.5" y="9" width="12" height="15" zoom="2">
    <laser x="21.5" y="3" angle="180" color="red"/>
    <laser x="2" y="27" color="cyan"/>
    <laser x="22" y="27" angle="180" color="green"/>
    <mirror id="lower" x="16" y="3" angle="150" length="3.2" allow="move rotate" rail="2,3 19,3"/>
    <mirror id="left" x="4.5" y="27" angle="80" length="3.2" allow="move rotate" rail="4.5,27 20,27"/>
    <mirror id="right" x="11.5" y="27" angle="135" length="3.2" allow="move rotate" rail="4.5,27 20,27"/>
    <filter x="12" y="5.8" length="23" passes="red"/>
    <wall x="4.5" y="16" width="9" height="1"/>
    <wall x="19.5" y="16" width="9" height="1"/>
    <ring x="8.5" y="9" radius="1.2">
      <motor by="6.5,13" seconds="1" wire="hoist"/>
    </ring>
  </chamber>
  <wall x="25" y="9" width="0.6" height="5"/>
  <wall x="28.5" y="6.8" width="7" height="0.6"/>
  <switch id="hoist" x="29" y="9.5" radius="0.7" color="red"/>
  <target x="17.1" y="2.4" radius="0.6" needs="green"/>
  <target x="27" y="2.4" radius="0.6" needs="cyan"/>
  <mirror id="relay" x="28" y="15" angle="90" length="2.2" allow="move rotate" zone="loft"/>
  <solution>
    <move piece="lower" x="5.5" y="3"/>
    <rotate piece="lower" angle="121.7"/>
    <move piece="right" x="15.7" y="27"/>
    <rotate piece="right" angle="41"/>
    <move piece="left" x="7.6" y="27"/>
    <rotate piece="left" angle="163"/>
    <move piece="relay" x="21.3" y="15.1"/>
    <rotate piece="relay" angle="13.7"/>
  </solution>
</puzzle>
