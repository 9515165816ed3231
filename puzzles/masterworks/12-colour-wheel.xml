<!-- Four tinted splitters unpick the light into all six of its lesser mixtures, and the same four weave it whole
     again. -->
<!-- Foothold: Each clear target lies on one line of sockets, and nothing may spill. Red and green can share their
     lane beside the laser only by running round it in opposite directions.
     Lure: Drawing green off first. Ten pieces then light everything but the target for red and green. -->
<puzzle format="1" id="colour-wheel" title="Colour Wheel" requires="splitter double-duty"
        nudge="No light may spill. Draw the lane of each clear target, close them into one knot, then choose its crossings.">
  <sockets id="board" points="
    19.8,16.6
    10.3,14.7 21.7,14.7 25.5,14.7
    12.2,12.8
    14.1,10.9 29.3,10.9
    4.6,9 8.4,9 23.6,9 27.4,9
    2.7,7.1 17.9,7.1
    8.4,5.2 16,5.2 19.8,5.2
    6.5,3.3 10.3,3.3 21.7,3.3
    12.2,1.4"/>
  <laser x="1.94" y="11.66" angle="315" color="red green blue"/>
  <target x="30.25" y="6.15" radius="0.7" needs="red green blue"/>
  <target x="7.45" y="11.85" radius="0.45" needs="green" clear="true"/>
  <target x="24.55" y="6.15" radius="0.45" needs="green blue" clear="true"/>
  <target x="11.25" y="8.05" radius="0.45" needs="red" clear="true"/>
  <target x="20.75" y="9.95" radius="0.45" needs="blue" clear="true"/>
  <target x="16.95" y="13.75" radius="0.45" needs="red blue" clear="true"/>
  <target x="4.6" y="5.2" radius="0.45" needs="red green" clear="true"/>
  <wall x="1.59" y="17.01" width="10" height="4" angle="45"/>
  <wall x="30.41" y="17.01" width="10" height="4" angle="135"/>
  <wall x="1.59" y="0.99" width="10" height="4" angle="135"/>
  <wall x="30.41" y="0.99" width="10" height="4" angle="45"/>
  <tray>
    <mirror id="mirror-1" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-4" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-5" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-6" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-7" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-8" length="1.5" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="blue-splitter" length="1.5" angle="0" reflects="blue" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="green-splitter-1" length="1.5" angle="0" reflects="green" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="green-splitter-2" length="1.5" angle="0" reflects="green" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="red-splitter" length="1.5" angle="0" reflects="red" allow="rotate" angle-step="90" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="12.2" y="1.4"/>
    <move piece="mirror-2" x="25.5" y="14.7"/>
    <move piece="mirror-3" x="29.3" y="10.9"/>
    <rotate piece="mirror-3" angle="90"/>
    <move piece="mirror-4" x="21.7" y="3.3"/>
    <move piece="mirror-5" x="10.3" y="14.7"/>
    <move piece="mirror-6" x="2.7" y="7.1"/>
    <rotate piece="mirror-6" angle="90"/>
    <move piece="mirror-7" x="6.5" y="3.3"/>
    <move piece="mirror-8" x="19.8" y="16.6"/>
    <move piece="blue-splitter" x="14.1" y="10.9"/>
    <rotate piece="blue-splitter" angle="90"/>
    <move piece="green-splitter-1" x="8.4" y="5.2"/>
    <rotate piece="green-splitter-1" angle="90"/>
    <move piece="green-splitter-2" x="27.4" y="9"/>
    <move piece="red-splitter" x="4.6" y="9"/>
    <rotate piece="red-splitter" angle="90"/>
  </solution>
</puzzle>
