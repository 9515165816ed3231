<!-- A lift takes the mirror up to do a job in one beam, and must bring it back for another. -->
<puzzle format="1" id="return-ticket" title="Return Ticket" requires="button latch"
        intro="A motor carries its piece while it has power, and brings it back after."
        nudge="The mirror has work to do on both floors. Hold the lift up only until the latch is set.">
  <laser x="2" y="5" color="orange"/>
  <laser x="2" y="15" color="cyan"/>
  <mirror id="call" x="5" y="5" angle="45" length="2.2" allow="move" rail="4.5,5 11,5 11,2"/>
  <switch id="button" x="8.5" y="11" radius="0.7" color="orange"/>
  <mirror id="lift" x="15" y="5" angle="80" length="2.4" allow="rotate">
    <motor by="0,10" seconds="1.5" wire="button"/>
  </mirror>
  <mirror id="corner" x="29" y="15" angle="100" length="2.4" allow="rotate"/>
  <switch id="latch" x="23" y="10.5" radius="0.7" color="cyan" latch="true"/>
  <wall x="23.5" y="13.1" width="5" height="0.8"/>
  <wall x="25.6" y="10.35" width="0.8" height="4.7"/>
  <wall x="22.5" y="7.6" width="7" height="0.8"/>
  <wall x="19.4" y="9.5" width="0.8" height="3"/>
  <wall x="19.4" y="0.75" width="0.8" height="1.5"/>
  <door id="door" x="19.4" y="4.35" angle="90" width="5.7" wire="latch"/>
  <target x="27.5" y="2.5" radius="0.8" needs="orange cyan"/>
  <solution>
    <move piece="call" x="8.5" y="5"/>
    <rotate piece="lift" angle="165.3"/>
    <wait seconds="3"/>
    <move piece="call" x="11" y="2"/>
    <rotate piece="lift" angle="174.3"/>
    <rotate piece="corner" angle="131.6"/>
  </solution>
</puzzle>
