<!-- A convex lens gathers parallel beams on its own axis, not on theirs, so one lens threads two ribbons through the eye. -->
<!-- Foothold: green already runs through the eye, and a lens leaves alone only the beam through its middle. -->
<!-- Lure: a small lens gathers either ribbon to a point, but in line with itself, which is never in the eye. -->
<puzzle format="1" id="eye-of-the-needle" title="Eye of the Needle" requires="great upper lower"
        intro="A convex lens brings parallel beams to a point. The rounder it is, the sooner."
        nudge="Line the great lens up with the eye, not with the beams. Each small one belongs between the eye and a target.">
  <laser x="2" y="13" color="red"/>
  <laser x="2" y="12.2" color="orange"/>
  <laser x="2" y="11.4" color="yellow"/>
  <laser x="2" y="9" color="green"/>
  <laser x="2" y="6.6" color="cyan"/>
  <laser x="2" y="5.8" color="blue"/>
  <laser x="2" y="5" color="violet"/>
  <target x="30" y="14.2" radius="0.8" needs="cyan blue violet"/>
  <target x="30" y="9" radius="0.8" needs="green"/>
  <target x="30" y="3.8" radius="0.8" needs="red orange yellow"/>
  <wall x="14.5" y="10.85" width="0.8" height="2.3"/>
  <wall x="14.5" y="13.5" width="2.4" height="3"/>
  <wall x="14.5" y="16.5" width="6" height="3"/>
  <wall x="14.5" y="7.15" width="0.8" height="2.3"/>
  <wall x="14.5" y="4.5" width="2.4" height="3"/>
  <wall x="14.5" y="1.5" width="6" height="3"/>
  <tray>
    <lens id="upper" angle="90" length="4" radius="9" index="2.1" dispersion="0"/>
    <lens id="great" angle="90" length="10" radius="22" index="2.1" dispersion="0"/>
    <lens id="lower" angle="90" length="4" radius="9" index="2.1" dispersion="0"/>
  </tray>
  <solution>
    <move piece="great" x="5.2" y="9"/>
    <move piece="upper" x="22.5" y="11.7"/>
    <move piece="lower" x="22.5" y="6.3"/>
  </solution>
</puzzle>
