<!-- The mirrors are too small for the three beams, so they can turn them only at a focus; and every focus turns the
     three over. -->
<!-- Foothold: A lens brings the beams to a point one socket on. From point to point is two sockets by a ball, and
     three by a pair of lenses.
     Lure: Turning two columns sooner takes a ball less, and lights green. Red and blue then land on each other's
     targets. -->
<puzzle format="1" id="wasp-waist" title="Wasp Waist" width="32" height="18" requires="refraction lens ball" nudge="A mirror can take all three beams only where they meet. Count the sockets from one meeting to the next.">
  <sockets id="board" points="
    7.6,15.3 11.8,15.3 16,15.3 20.2,15.3 24.4,15.3
    7.6,11.1 11.8,11.1 16,11.1 20.2,11.1 24.4,11.1
    11.8,6.9 16,6.9 20.2,6.9 24.4,6.9
    11.8,2.7 16,2.7 20.2,2.7 24.4,2.7"/>
  <laser x="3.5" y="3.7" angle="0" color="red"/>
  <laser x="3.5" y="2.7" angle="0" color="green"/>
  <laser x="3.5" y="1.7" angle="0" color="blue"/>
  <target x="5.55" y="6.9" radius="0.5" needs="red"/>
  <target x="7.6" y="6.9" radius="0.5" needs="green"/>
  <target x="9.65" y="6.9" radius="0.5" needs="blue"/>
  <wall x="1" y="9" width="2" height="18"/>
  <wall x="31" y="9" width="2" height="18"/>
  <wall x="3.25" y="15" width="2.5" height="6"/>
  <wall x="28.75" y="2.5" width="2.5" height="5"/>
  <wall x="28.75" y="15.5" width="2.5" height="5"/>
  <tray>
    <lens id="lens-1" length="3.2" radius="5" index="1.58145751338" dispersion="0" allow="rotate" angle-step="90" sockets="board"/>
    <lens id="lens-2" length="3.2" radius="5" index="1.58145751338" dispersion="0" allow="rotate" angle-step="90" sockets="board"/>
    <lens id="lens-3" length="3.2" radius="5" index="1.58145751338" dispersion="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-1" angle="45" length="1.1" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" angle="45" length="1.1" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" angle="45" length="1.1" allow="rotate" angle-step="90" sockets="board"/>
    <ball id="ball-1" radius="1.4" index="1.35696275825" dispersion="0" sockets="board"/>
    <ball id="ball-2" radius="1.4" index="1.35696275825" dispersion="0" sockets="board"/>
  </tray>
  <solution>
    <move piece="lens-1" x="20.2" y="2.7"/>
    <rotate piece="lens-1" angle="90"/>
    <move piece="lens-2" x="24.4" y="6.9"/>
    <move piece="lens-3" x="24.4" y="11.1"/>
    <move piece="mirror-1" x="24.4" y="2.7"/>
    <move piece="mirror-2" x="24.4" y="15.3"/>
    <rotate piece="mirror-2" angle="135"/>
    <move piece="mirror-3" x="7.6" y="15.3"/>
    <move piece="ball-1" x="20.2" y="15.3"/>
    <move piece="ball-2" x="11.8" y="15.3"/>
  </solution>
</puzzle>
