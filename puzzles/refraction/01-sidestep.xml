<!-- A tilted slab shifts a beam sideways and leaves its heading alone. -->
<puzzle format="1" id="sidestep" title="Sidestep" width="24" height="13.5" requires="first-slab second-slab refraction" tutorial="true" intro="Glass bends light on the way in, and bends it back on the way out." nudge="Tilt one slab to step up to the gap, and the other to step back down.">
  <laser x="1.8" y="6" angle="0" color="green"/>
  <prism id="first-slab" x="6.5" y="6.75" points="-2,-3 2,-3 2,3 -2,3" index="1.7" dispersion="0" allow="rotate"/>
  <wall x="11" y="3.625" width="1" height="7.25"/>
  <wall x="11" y="10.625" width="1" height="5.75"/>
  <prism id="second-slab" x="15.5" y="6.75" points="-2,-3 2,-3 2,3 -2,3" index="1.7" dispersion="0" allow="rotate"/>
  <wall x="20" y="2.875" width="1" height="5.75"/>
  <wall x="20" y="9.875" width="1" height="7.25"/>
  <target x="22.3" y="6" radius="0.6" needs="green"/>
  <solution>
    <rotate piece="first-slab" angle="45"/>
    <rotate piece="second-slab" angle="315"/>
  </solution>
</puzzle>
