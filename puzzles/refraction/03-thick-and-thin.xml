<!-- The shift grows with the thickness, and a beam that crosses two slabs gets both shifts. -->
<puzzle format="1" id="thick-and-thin" title="Through Thick and Thin" width="32" height="18" requires="step-down step-up double-duty" nudge="The outer beams tell you how thick each slab must be. The middle one needs both.">
  <laser x="2" y="12" angle="0" color="red"/>
  <laser x="2" y="9" angle="0" color="yellow"/>
  <laser x="2" y="6" angle="0" color="cyan"/>
  <prism id="step-down" x="8.5" y="3" points="-3.8,-2.25 0.2,-2.25 3.8,2.25 -0.2,2.25" index="2" dispersion="0" allow="move resize" rail="8.5,3 8.5,15" min-size="0.5" max-size="1.8"/>
  <prism id="step-up" x="19.5" y="15" points="-0.2,-2.25 3.8,-2.25 0.2,2.25 -3.8,2.25" index="2" dispersion="0" allow="move resize" rail="19.5,3 19.5,15" min-size="0.5" max-size="1.8"/>
  <wall x="27.5" y="2.25" width="1" height="4.5"/>
  <wall x="27.5" y="7.1" width="1" height="4.4"/>
  <wall x="27.5" y="11.65" width="1" height="3.9"/>
  <wall x="27.5" y="16" width="1" height="4"/>
  <target x="30" y="13.8" radius="0.6" needs="red"/>
  <target x="30" y="9.5" radius="0.6" needs="yellow"/>
  <target x="30" y="4.7" radius="0.6" needs="cyan"/>
  <solution>
    <move piece="step-down" x="8.5" y="6.9"/>
    <resize piece="step-down" size="1.1"/>
    <move piece="step-up" x="19.5" y="10.8"/>
    <resize piece="step-up" size="1.55"/>
  </solution>
</puzzle>
