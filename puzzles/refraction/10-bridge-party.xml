<!-- A bridge between two pipes carries light both ways, so the outer beams can cross only by putting out the inner ones and bringing them back. -->
<!-- Foothold: red and yellow must each cross three gaps, and with five bridges they have to share one. -->
<!-- Lure: green and blue are home from the start, and every first bridge spoils one of them. -->
<puzzle format="1" id="bridge-party" title="Bridge Party" width="32" height="18" requires="total-internal-reflection double-duty" max-internal-reflections="16"
        nudge="Red and yellow must each cross three gaps. Let green and blue step aside, and bring them back afterwards.">
  <laser x="3" y="14.2" angle="39" color="red"/>
  <laser x="3" y="11.8" angle="321" color="green"/>
  <laser x="3" y="6.2" angle="39" color="blue"/>
  <laser x="3" y="3.8" angle="321" color="yellow"/>
  <prism id="first-pipe" x="16" y="15" points="-10.9,-1.5 12,-1.5 12,1.5 -13.1,1.5" dispersion="0"/>
  <prism id="second-pipe" x="16" y="11" points="-13.1,-1.5 12,-1.5 12,1.5 -10.9,1.5" dispersion="0"/>
  <prism id="third-pipe" x="16" y="7" points="-10.9,-1.5 12,-1.5 12,1.5 -13.1,1.5" dispersion="0"/>
  <prism id="fourth-pipe" x="16" y="3" points="-13.1,-1.5 12,-1.5 12,1.5 -10.9,1.5" dispersion="0"/>
  <prism id="first-bridge" x="6" y="13" points="-2.3,-0.5 2.3,-0.5 2.3,0.5 -2.3,0.5" dispersion="0" allow="move" rail="19.6,13 1.2,13 1.2,9 15.8,9 1.2,9 1.2,5 19.6,5"/>
  <prism id="second-bridge" x="9.7" y="9" points="-2.3,-0.5 2.3,-0.5 2.3,0.5 -2.3,0.5" dispersion="0" allow="move" rail="19.6,13 1.2,13 1.2,9 15.8,9 1.2,9 1.2,5 19.6,5"/>
  <prism id="third-bridge" x="13.5" y="13" points="-2.3,-0.5 2.3,-0.5 2.3,0.5 -2.3,0.5" dispersion="0" allow="move" rail="19.6,13 1.2,13 1.2,9 15.8,9 1.2,9 1.2,5 19.6,5"/>
  <prism id="fourth-bridge" x="13.5" y="5" points="-2.3,-0.5 2.3,-0.5 2.3,0.5 -2.3,0.5" dispersion="0" allow="move" rail="19.6,13 1.2,13 1.2,9 15.8,9 1.2,9 1.2,5 19.6,5"/>
  <prism id="fifth-bridge" x="6" y="5" points="-2.3,-0.5 2.3,-0.5 2.3,0.5 -2.3,0.5" dispersion="0" allow="move" rail="19.6,13 1.2,13 1.2,9 15.8,9 1.2,9 1.2,5 19.6,5"/>
  <wall x="27" y="13" width="10" height="0.7"/>
  <wall x="25.1" y="9" width="13.8" height="0.7"/>
  <wall x="27" y="5" width="10" height="0.7"/>
  <target x="28.4" y="15" radius="1" needs="yellow"/>
  <target x="28.4" y="11" radius="1" needs="green"/>
  <target x="28.4" y="7" radius="1" needs="blue"/>
  <target x="28.4" y="3" radius="1" needs="red"/>
  <solution>
    <move piece="second-bridge" x="15" y="9"/>
    <move piece="third-bridge" x="19.3" y="13"/>
    <move piece="fourth-bridge" x="19.3" y="5"/>
    <move piece="first-bridge" x="10.4" y="13"/>
    <move piece="fifth-bridge" x="10.4" y="5"/>
  </solution>
</puzzle>
