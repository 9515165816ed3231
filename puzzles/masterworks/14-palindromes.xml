<!-- A prism that is entered by its long face sends every lane back in mirror order, so the colours before each
     prism must read the same both ways. -->
<!-- Foothold: The third lane from the bottom is yellow at one end and red at the other, so two small prisms stand
     back to back in it.
     Lure: The same prisms can be set left for right, and all three beams come home. But the third lane then has red
     and yellow at the wrong ends. -->
<puzzle format="1" id="palindromes" title="Palindromes" width="32" height="18" requires="total-internal-reflection double-duty" nudge="One lane needs two colours. For the rest, the lanes that a prism covers must read the same up and down.">
  <sockets id="west-and-aisle" points="
    6,15.5
    6,14.2
    6,12.9 17.5,12.9
    6,11.6
    6,10.3
    6,9 17.5,9
    6,7.7
    6,6.4
    6,5.1 17.5,5.1
    6,3.8
    6,2.5"/>
  <sockets id="west" points="6,14.2 6,12.9 6,11.6 6,10.3 6,9 6,7.7 6,6.4 6,5.1 6,3.8"/>
  <sockets id="east" points="26,14.2 26,12.9 26,11.6 26,10.3 26,9 26,7.7 26,6.4 26,5.1 26,3.8"/>
  <sockets id="east-and-aisle" points="
    26,15.5
    26,14.2
    14.5,12.9 26,12.9
    26,11.6
    26,10.3
    14.5,9 26,9
    26,7.7
    26,6.4
    14.5,5.1 26,5.1
    26,3.8
    26,2.5"/>
  <laser x="17.4" y="1.85" angle="0" color="red"/>
  <laser x="14.6" y="16.15" angle="180" color="cyan"/>
  <laser x="22.5" y="10.95" angle="0" color="yellow"/>
  <target x="14.8" y="1.85" radius="0.5" needs="red"/>
  <target x="17.2" y="16.15" radius="0.5" needs="cyan"/>
  <target x="20" y="10.95" radius="0.5" needs="yellow"/>
  <target x="10" y="4.45" radius="0.4" needs="yellow" clear="true"/>
  <target x="22" y="4.45" radius="0.4" needs="red" clear="true"/>
  <target x="10" y="7.05" radius="0.4" needs="cyan" clear="true"/>
  <target x="22" y="13.55" radius="0.4" needs="cyan" clear="true"/>
  <target x="10" y="9.65" radius="0.4" needs="yellow" clear="true"/>
  <target x="10" y="14.85" radius="0.4" needs="cyan" clear="true"/>
  <wall x="0.75" y="2" width="1.5" height="4"/>
  <wall x="0.75" y="16" width="1.5" height="4"/>
  <wall x="31.25" y="2" width="1.5" height="4"/>
  <wall x="31.25" y="16" width="1.5" height="4"/>
  <wall x="2.25" y="0.75" width="1.5" height="1.5"/>
  <wall x="2.25" y="17.25" width="1.5" height="1.5"/>
  <wall x="29.75" y="0.75" width="1.5" height="1.5"/>
  <wall x="29.75" y="17.25" width="1.5" height="1.5"/>
  <tray>
    <prism id="small-west-1" angle="180" points="0,-1.2 1.2,0 0,1.2" dispersion="0" sockets="west-and-aisle"/>
    <prism id="small-west-2" angle="180" points="0,-1.2 1.2,0 0,1.2" dispersion="0" sockets="west-and-aisle"/>
    <prism id="large-west" angle="180" points="0,-3.8 3.8,0 0,3.8" dispersion="0" sockets="west"/>
    <prism id="middling-west" angle="180" points="0,-2.5 2.5,0 0,2.5" dispersion="0" sockets="west"/>
    <prism id="middling-east" points="0,-2.5 2.5,0 0,2.5" dispersion="0" sockets="east"/>
    <prism id="large-east" points="0,-3.8 3.8,0 0,3.8" dispersion="0" sockets="east"/>
    <prism id="small-east-1" points="0,-1.2 1.2,0 0,1.2" dispersion="0" sockets="east-and-aisle"/>
    <prism id="small-east-2" points="0,-1.2 1.2,0 0,1.2" dispersion="0" sockets="east-and-aisle"/>
  </tray>
  <solution>
    <move piece="small-west-1" x="6" y="2.5"/>
    <move piece="small-west-2" x="17.5" y="5.1"/>
    <move piece="large-west" x="6" y="7.7"/>
    <move piece="middling-west" x="6" y="14.2"/>
    <move piece="middling-east" x="26" y="3.8"/>
    <move piece="large-east" x="26" y="10.3"/>
    <move piece="small-east-1" x="26" y="15.5"/>
    <move piece="small-east-2" x="14.5" y="5.1"/>
  </solution>
</puzzle>
