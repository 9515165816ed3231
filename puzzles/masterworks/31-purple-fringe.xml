<!-- A cheap lens gives each colour a focus of its own, where one small mirror can lift all four of its beams out from among the others. Joins Lenses, Spectrum and Curves. -->
<!-- Foothold: Each target wants its colour from all four lasers. Red has the longest focus, so its target places the lens, and violet and green then cross on the way there.
     Lure: Violet lies open at the edge of each fan, but a mirror there gets only that fan's beams, and the other fan takes the mirror that green needs. -->
<puzzle format="1" id="purple-fringe" title="Purple Fringe" width="32" height="18" requires="lens dispersion curved-mirror" nudge="Every target wants all four beams of its colour. Where could one small mirror catch them all, and nothing else?">
  <laser x="2.5" y="5.6" angle="0" color="red green violet"/>
  <laser x="2.5" y="6.6" angle="0" color="red green violet"/>
  <laser x="2.5" y="11.4" angle="0" color="red green violet"/>
  <laser x="2.5" y="12.4" angle="0" color="red green violet"/>
  <lens id="lens" x="10" y="9" angle="90" length="8.6" radius="18" index="1.6" dispersion="0.12" allow="move" rail="4.5,9 10,9"/>
  <target x="28.3" y="9" radius="0.6" needs="red" min-intensity="4"/>
  <curved-mirror id="upper" x="14.7" y="15" angle="240" radius="8" span="53" allow="rotate"/>
  <curved-mirror id="lower" x="18.7" y="3" angle="125" radius="8" span="53" allow="rotate"/>
  <target x="22.6" y="13.4" radius="0.7" needs="violet" min-intensity="4"/>
  <target x="26.3" y="4" radius="0.7" needs="green" min-intensity="4"/>
  <wall x="3.5" y="2" width="7" height="4"/>
  <wall x="3.5" y="16" width="7" height="4"/>
  <wall x="7.94" y="17.06" angle="45" width="5.7" height="3"/>
  <wall x="7.94" y="0.94" angle="135" width="5.7" height="3"/>
  <wall x="30.52" y="16.52" angle="135" width="8.5" height="4.3"/>
  <wall x="30.52" y="1.48" angle="45" width="8.5" height="4.3"/>
  <wall x="24.3" y="6.4" width="5" height="0.6"/>
  <tray>
    <mirror id="first" length="1.2" allow="rotate"/>
    <mirror id="second" length="1.4" allow="rotate"/>
  </tray>
  <solution>
    <move piece="lens" x="6.5" y="9"/>
    <move piece="first" x="16.75" y="9"/>
    <rotate piece="first" angle="55"/>
    <move piece="second" x="20.8" y="9"/>
    <rotate piece="second" angle="125"/>
    <rotate piece="upper" angle="319"/>
    <rotate piece="lower" angle="39"/>
  </solution>
</puzzle>
