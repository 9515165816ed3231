<!-- Rings, Glass and Trapped Light: five beams must reach one ring without turning, and a slab, a pair of mirrors
     and a square corner each move a beam but keep its line's direction. -->
<!-- Foothold: violet points exactly the wrong way, so it takes the corner. That leaves tools for two beams, so the
     ring lies where the other two cross.
     Lure: red and green cross as well, but with the ring there the corner is too small to fetch violet. -->
<puzzle format="1" id="all-roads" title="All Roads" ring="down" down="forum" requires="ring"
        nudge="Four beams already have the right heading. What can move a beam sideways without turning it, and how far?">
  <laser x="15" y="15.9" angle="234" color="red"/>
  <laser x="17.2" y="6.7" angle="162" color="orange"/>
  <laser x="2.2" y="4.4" angle="18" color="green"/>
  <laser x="19.3" y="1.3" angle="90" color="cyan"/>
  <laser x="17" y="5.5" angle="126" color="violet"/>
  <chamber id="forum" x="26" y="9" width="11" height="11" zoom="2" ring="terminal" terminal="11,11">
    <target x="6.1" y="4.3" radius="0.9" needs="red"/>
    <target x="3.1" y="13.6" radius="0.9" needs="orange"/>
    <target x="18.9" y="13.6" radius="0.9" needs="green"/>
    <target x="11" y="19.3" radius="0.9" needs="cyan"/>
    <target x="15.9" y="4.3" radius="0.9" needs="violet"/>
  </chamber>
  <wall x="26.25" y="1.75" width="11.5" height="3.5"/>
  <wall x="26.25" y="16.25" width="11.5" height="3.5"/>
  <wall x="0" y="0" angle="135" width="8" height="4"/>
  <wall x="0" y="18" angle="45" width="9" height="4.5"/>
  <wall x="20.5" y="18" angle="135" width="9" height="4.5"/>
  <tray>
    <ring id="ring" radius="0.6"/>
    <prism id="slab" points="-1.7,-2 1.7,-2 1.7,2 -1.7,2" index="1.8" dispersion="0" allow="rotate"/>
    <prism id="corner" points="-0.9,-2.7 1.8,0 -0.9,2.7" index="1.8" dispersion="0" allow="rotate"/>
    <mirror id="first" length="1.8" allow="rotate"/>
    <mirror id="second" length="1.8" allow="rotate"/>
  </tray>
  <solution>
    <move piece="ring" x="10" y="9"/>
    <move piece="slab" x="5.9" y="6.6"/>
    <rotate piece="slab" angle="75"/>
    <move piece="corner" x="8.2" y="14.6"/>
    <rotate piece="corner" angle="126"/>
    <move piece="first" x="19.3" y="3.5"/>
    <rotate piece="first" angle="139.6"/>
    <move piece="second" x="10" y="2"/>
    <rotate piece="second" angle="139.6"/>
  </solution>
</puzzle>
