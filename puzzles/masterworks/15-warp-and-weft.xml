<!-- Each diamond swaps two lanes across the room and two lanes up it, so the warp says in which columns the
     diamonds stand and the weft says in which rows. -->
<!-- Foothold: The outer white threads must move two lanes, which takes two diamonds each, in a stair.
     Lure: Orange hits its target from the start, yet must be led aside and back. With three of the middle diamonds
     shifted, all five colours come right, but one diamond crosses orange with a white thread. -->
<puzzle format="1" id="warp-and-weft" title="Warp and Weft" width="32" height="18" requires="refraction double-duty" intro="A diamond moves each beam that meets it one lane over, across its middle." nudge="Each white thread tells you in which columns to look. Then count the swaps that the colours need.">
  <sockets id="board" points="
    6.4,11.4 8,11.4 12.8,11.4 14.4,11.4 16,11.4 17.6,11.4 19.2,11.4 24,11.4 25.6,11.4
    6.4,9.8 8,9.8 12.8,9.8 14.4,9.8 16,9.8 17.6,9.8 19.2,9.8 24,9.8 25.6,9.8
    6.4,8.2 8,8.2 12.8,8.2 14.4,8.2 16,8.2 17.6,8.2 19.2,8.2 24,8.2 25.6,8.2
    6.4,6.6 8,6.6 12.8,6.6 14.4,6.6 16,6.6 17.6,6.6 19.2,6.6 24,6.6 25.6,6.6"/>
  <laser x="2" y="5.8" angle="0" color="red"/>
  <laser x="2" y="7.4" angle="0" color="yellow"/>
  <laser x="2" y="9" angle="0" color="green"/>
  <laser x="2" y="10.6" angle="0" color="cyan"/>
  <laser x="2" y="12.2" angle="0" color="violet"/>
  <laser x="5.6" y="2" angle="90" color="white"/>
  <laser x="12" y="2" angle="90" color="white"/>
  <laser x="16.8" y="2" angle="90" color="orange"/>
  <laser x="18.4" y="2" angle="90" color="white"/>
  <laser x="23.2" y="2" angle="90" color="white"/>
  <target x="29.4" y="5.8" radius="0.5" needs="violet"/>
  <target x="29.4" y="7.4" radius="0.5" needs="green"/>
  <target x="29.4" y="9" radius="0.5" needs="cyan"/>
  <target x="29.4" y="10.6" radius="0.5" needs="red"/>
  <target x="29.4" y="12.2" radius="0.5" needs="yellow"/>
  <target x="8.8" y="16" radius="0.5" needs="white"/>
  <target x="13.6" y="16" radius="0.5" needs="white"/>
  <target x="16.8" y="16" radius="0.5" needs="orange"/>
  <target x="20" y="16" radius="0.5" needs="white"/>
  <target x="26.4" y="16" radius="0.5" needs="white"/>
  <wall x="1.75" y="1.75" width="3.5" height="3.5"/>
  <wall x="1.75" y="16.25" width="3.5" height="3.5"/>
  <wall x="30.25" y="1.75" width="3.5" height="3.5"/>
  <wall x="30.25" y="16.25" width="3.5" height="3.5"/>
  <tray>
    <prism id="diamond-1" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-2" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-3" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-4" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-5" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-6" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-7" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
    <prism id="diamond-8" points="-2.3,0 0,-2.3 2.3,0 0,2.3" index="2.42857142857" dispersion="0" sockets="board"/>
  </tray>
  <solution>
    <move piece="diamond-1" x="6.4" y="8.2"/>
    <move piece="diamond-2" x="8" y="11.4"/>
    <move piece="diamond-3" x="12.8" y="9.8"/>
    <move piece="diamond-4" x="16" y="6.6"/>
    <move piece="diamond-5" x="16" y="11.4"/>
    <move piece="diamond-6" x="19.2" y="8.2"/>
    <move piece="diamond-7" x="24" y="6.6"/>
    <move piece="diamond-8" x="25.6" y="9.8"/>
  </solution>
</puzzle>
