<!-- A prism joins colours as surely as it parts them, so four colours can be fed backwards into the gaps of another beam's fan, in the one order that the splitters allow. Joins Spectrum, Shares, Rails and Curves. -->
<!-- Foothold: Orange, green and blue show where their lanes lie, so red, yellow, cyan and violet belong beside and between them. Each tilt suits one lane. Yellow must leave before red, red before cyan, and the plain mirror comes last.
     Lure: The beam meets the violet and cyan lanes first, but a piece there takes red away too soon. Cyan and violet must wait until the mirror on the rail has sent the beam back across the fan. -->
<puzzle format="1" id="pilot-light" title="Pilot Light" width="32" height="18" requires="dispersion" nudge="Light runs the same way backwards. Where would the missing colours lie in that fan, and which splitter can go first?">
  <prism id="prism" x="8.5" y="9" angle="105" side="3" dispersion="0.14"/>
  <laser x="2.55" y="4.91" angle="39" color="orange green blue"/>
  <splitter id="gate" x="4.49" y="6.48" angle="159.5" length="2.2" reflects="red yellow cyan violet"/>
  <target x="3.54" y="11.9" radius="0.75" needs="red yellow cyan violet"/>
  <wall x="8" y="14.15" width="1.2" height="7.7"/>
  <wall x="8" y="3.9" width="1.2" height="7.8"/>
  <wall x="8.8" y="7.85" angle="15" width="3" height="0.8"/>
  <pit x="3.7" y="9" width="7.4" height="18"/>
  <laser x="22.2" y="1.8" angle="104" color="red yellow cyan violet"/>
  <mirror id="level" x="13" y="16.2" length="2.5" allow="move" rail="12,16.2 25,16.2"/>
  <target x="22.9" y="8.6" radius="0.7" needs="orange green blue"/>
  <tray>
    <splitter id="yellow" angle="146" length="2" reflects="yellow"/>
    <splitter id="red-yellow" angle="151.5" length="2" reflects="red yellow"/>
    <splitter id="red-cyan" angle="35.5" length="2" reflects="red cyan"/>
    <mirror id="last" angle="25" length="2"/>
    <curved-mirror id="dish" radius="11" span="62" angle="180" allow="rotate"/>
  </tray>
  <solution>
    <move piece="yellow" x="19.88" y="11.11"/>
    <move piece="red-yellow" x="19.36" y="13.18"/>
    <move piece="red-cyan" x="16.76" y="8.79"/>
    <move piece="level" x="18.61" y="16.2"/>
    <move piece="last" x="16.08" y="6.07"/>
    <move piece="dish" x="30" y="9.6"/>
    <rotate piece="dish" angle="184"/>
  </solution>
</puzzle>
