<!-- A bridge between two pipes carries light both ways, so it can swap two beams at once. -->
<puzzle format="1" id="bridge-party" title="Bridge Party" width="32" height="18" requires="total-internal-reflection double-duty" max-internal-reflections="16" nudge="Four bridges, four swaps. Follow red down, and look for beams that bounce back to back.">
  <laser x="3" y="14.2" angle="39" color="red"/>
  <laser x="3" y="11.2" angle="325" color="green"/>
  <laser x="3" y="5.7" angle="37" color="blue"/>
  <laser x="3" y="3.4" angle="329" color="yellow"/>
  <prism id="first-pipe" x="16" y="15" points="-10.9,-1.5 12,-1.5 12,1.5 -13.1,1.5" dispersion="0"/>
  <prism id="second-pipe" x="16" y="11" points="-13.1,-1.5 12,-1.5 12,1.5 -10.9,1.5" dispersion="0"/>
  <prism id="third-pipe" x="16" y="7" points="-10.9,-1.5 12,-1.5 12,1.5 -13.1,1.5" dispersion="0"/>
  <prism id="fourth-pipe" x="16" y="3" points="-13.1,-1.5 12,-1.5 12,1.5 -10.9,1.5" dispersion="0"/>
  <prism id="top-bridge" x="7" y="13" points="-1.3,-0.5 1.3,-0.5 1.3,0.5 -1.3,0.5" dispersion="0" allow="move" rail="6.5,13 23,13"/>
  <prism id="other-top-bridge" x="13.5" y="13" points="-1.3,-0.5 1.3,-0.5 1.3,0.5 -1.3,0.5" dispersion="0" allow="move" rail="6.5,13 23,13"/>
  <prism id="middle-bridge" x="19" y="9" points="-1.3,-0.5 1.3,-0.5 1.3,0.5 -1.3,0.5" dispersion="0" allow="move" rail="6.5,9 23,9"/>
  <prism id="bottom-bridge" x="14" y="5" points="-1.3,-0.5 1.3,-0.5 1.3,0.5 -1.3,0.5" dispersion="0" allow="move" rail="6.5,5 23,5"/>
  <wall x="30" y="13" width="4" height="1"/>
  <wall x="30" y="9" width="4" height="1"/>
  <wall x="30" y="5" width="4" height="1"/>
  <target x="28.4" y="15" radius="1" needs="blue"/>
  <target x="28.4" y="11" radius="1" needs="green"/>
  <target x="28.4" y="7" radius="1" needs="yellow"/>
  <target x="28.4" y="3" radius="1" needs="red"/>
  <solution>
    <move piece="top-bridge" x="10.3" y="13"/>
    <move piece="middle-bridge" x="15.3" y="9"/>
    <move piece="other-top-bridge" x="20.4" y="13"/>
    <move piece="bottom-bridge" x="20.5" y="5"/>
  </solution>
</puzzle>
