<!-- The sharper a prism turns the light, the fewer colours get round, so the beam winds inward and sheds red and
     then green. -->
<!-- Foothold: Only violet gets round a flat prism, and only a tall one can turn red.
     Lure: With the second tall prism one socket sooner, green and violet come home by a tighter coil. Red then
     leaks too early to reach its target. -->
<puzzle format="1" id="nautilus" title="Nautilus" width="32" height="18" requires="dispersion total-internal-reflection" intro="Enter a prism square to a face. Tall ones turn all colours, square ones leak red, and flat ones keep only violet." nudge="Red must leave first, and it cannot run straight to its target. Keep a tall prism back for it.">
  <sockets id="board" points="
    6.9,15.75499814952 17.3,15.75499814952 22.5,15.75499814952
    5.6,13.50333209968 18.6,13.50333209968
    4.3,11.25166604984 19.9,11.25166604984
    10.8,9 18.6,9 26.4,9
    22.5,6.74833395016
    2,5.5 5.5,5.5 9,5.5
    18.6,4.49666790032 26.4,4.49666790032
    14.7,2.24500185048 22.5,2.24500185048
    2,2.2 5,2.2 8.2,2.2 11.2,2.2"/>
  <laser x="2.35" y="7.87416697508" angle="60" color="red green violet"/>
  <target x="30.3" y="2.25" radius="0.6" needs="red"/>
  <target x="10.8" y="13.5" radius="0.6" needs="green"/>
  <target x="16.91" y="6.07" radius="0.6" needs="violet"/>
  <wall x="1.25" y="16.25" width="2.5" height="3.5"/>
  <wall x="29.5" y="16" width="5" height="4"/>
  <wall x="30.75" y="11.5" width="2.5" height="5"/>
  <prism id="tall-a" x="5" y="2.2" angle="210" points="-1.1,0 1.1,0 0,1.90525588833" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <prism id="tall-b" x="11.2" y="2.2" angle="150" points="-1.1,0 1.1,0 0,1.90525588833" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <prism id="square-a" x="9" y="5.5" angle="75" points="-1.4,0 1.4,0 0,1.4" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <prism id="square-b" x="2" y="2.2" angle="345" points="-1.4,0 1.4,0 0,1.4" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <prism id="flat-a" x="8.2" y="2.2" angle="240" points="-1.7,0 1.7,0 0,0.98149545762" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <prism id="flat-b" x="2" y="5.5" angle="120" points="-1.7,0 1.7,0 0,0.98149545762" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <prism id="tall-c" x="5.5" y="5.5" angle="300" points="-1.1,0 1.1,0 0,1.90525588833" index="1.73205080757" dispersion="0.22084199408" allow="move" sockets="board"/>
  <solution>
    <move piece="tall-a" x="6.9" y="15.75"/>
    <move piece="tall-b" x="22.5" y="15.75"/>
    <move piece="square-a" x="26.4" y="9"/>
    <move piece="square-b" x="14.7" y="2.25"/>
    <move piece="flat-a" x="10.8" y="9"/>
    <move piece="flat-b" x="18.6" y="9"/>
    <move piece="tall-c" x="26.4" y="4.5"/>
  </solution>
</puzzle>
