<!-- The long mirror cannot tilt far enough, but a beam that meets it twice is turned twice as far. -->
<puzzle format="1" id="ducks-and-drakes" title="Ducks and Drakes" width="24" height="14" requires="double-duty" intro="The long mirror turns only as far as its stops allow." nudge="Each bounce off the tilted mirror flattens the beam a little. One is not enough.">
  <laser x="1.5" y="12.5" color="orange"/>
  <mirror id="feed" x="14" y="12.5" angle="142.5" length="2" allow="move" rail="3,12.5 21,12.5"/>
  <mirror id="tilt" x="14" y="7" angle="350" length="8" allow="move rotate" rail="5,7 17,7" min-angle="335" max-angle="14"/>
  <mirror x="6.5" y="3" length="1.6"/>
  <mirror x="10" y="3" length="1.6"/>
  <target x="21.5" y="3.9" radius="0.9" needs="orange"/>
  <wall x="6.5" y="1.4" width="1.6" height="2.8"/>
  <wall x="10" y="1.4" width="1.6" height="2.8"/>
  <wall x="20.5" y="10" width="7" height="1"/>
  <wall x="20.5" y="0.75" width="7" height="1.5"/>
  <solution>
    <move piece="feed" x="3.95" y="12.5"/>
    <rotate piece="tilt" angle="12"/>
    <move piece="tilt" x="10.5" y="7"/>
  </solution>
</puzzle>
