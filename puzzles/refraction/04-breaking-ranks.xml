<!-- Wedges spread beams that enter at a slant and leave square, but only a mirror can change their order. -->
<!-- Foothold: red starts on top and must end at the bottom, so the ribbon has to go by way of the mirror. -->
<!-- Lure: the large wedge catches the ribbon on its way down and lights green, but red then runs above it and violet below. -->
<puzzle format="1" id="breaking-ranks" title="Breaking Ranks" width="34" height="15" requires="small-wedge large-wedge pool refraction"
        nudge="Bending never changes the order of the beams. Of two tilts that give a wedge the same bend, one spreads them.">
  <laser x="2" y="11.8" color="red"/>
  <laser x="2" y="11" color="green"/>
  <laser x="2" y="10.2" color="violet"/>
  <prism id="small-wedge" x="7" y="10.2" points="-2.15,-3.4 2.15,-3.4 0,3.4" index="1.7" dispersion="0" allow="rotate" min-angle="300" max-angle="30"/>
  <prism id="large-wedge" x="13" y="8" angle="180" points="-2.7,-3.9 2.7,-3.9 0,4.7" index="1.7" dispersion="0" allow="move rotate" rail="13,8 27,8" min-angle="150" max-angle="30"/>
  <mirror id="pool" x="17.2" y="3.3" length="8"/>
  <wall x="17.2" y="1.6" width="8" height="3.2"/>
  <wall x="6.6" y="1" width="13.2" height="2"/>
  <wall x="27.6" y="0.75" width="12.8" height="1.5"/>
  <wall x="17.2" y="14.25" width="10" height="1.5"/>
  <target x="32" y="11" needs="violet"/>
  <target x="32" y="8.6" needs="green"/>
  <target x="32" y="6.2" needs="red"/>
  <solution>
    <rotate piece="small-wedge" angle="312.5"/>
    <move piece="large-wedge" x="25.5" y="8"/>
    <rotate piece="large-wedge" angle="357"/>
  </solution>
</puzzle>
