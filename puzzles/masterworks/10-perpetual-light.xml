<!-- A loop that loses half its light and doubles the rest never fades, and two such loops must share the one
     intensifier. -->
<!-- Foothold: No path can cross the intensifier often enough, unless it goes round for ever. The splitter of each
     loop stands where the lanes of its laser and target meet.
     Lure: Putting the intensifier anywhere else on one colour's loop. That lights its target, and the other loop
     fades. -->
<puzzle format="1" id="perpetual-light" title="Perpetual Light" requires="intensifier splitter double-duty"
        nudge="Halve the light, then double it. What if that went on for ever?">
  <sockets id="board" points="
    9.25,15.75 22.75,15.75
    4.75,11.25 13.75,11.25 18.25,11.25 27.25,11.25
    16,9
    9.25,6.75 13.75,6.75 18.25,6.75 22.75,6.75
    13.75,2.25 18.25,2.25"/>
  <laser x="2.275" y="8.775" angle="45" color="red"/>
  <laser x="29.725" y="8.775" angle="135" color="blue"/>
  <target x="2.05" y="13.95" radius="0.7" needs="red" min-intensity="10"/>
  <target x="29.95" y="13.95" radius="0.7" needs="blue" min-intensity="10"/>
  <target x="16" y="4.5" radius="0.45" needs="red blue" min-intensity="10" clear="true"/>
  <wall x="16" y="18" width="5.6" height="5.6" angle="45"/>
  <wall x="2.43" y="1.63" width="17" height="7" angle="135"/>
  <wall x="29.57" y="1.63" width="17" height="7" angle="45"/>
  <tray>
    <mirror id="mirror-1" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-4" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-5" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-6" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-1" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-2" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <intensifier id="intensifier" length="1.8" angle="90" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="13.75" y="2.25"/>
    <move piece="mirror-2" x="18.25" y="6.75"/>
    <rotate piece="mirror-2" angle="90"/>
    <move piece="mirror-3" x="9.25" y="15.75"/>
    <move piece="mirror-4" x="18.25" y="2.25"/>
    <move piece="mirror-5" x="13.75" y="6.75"/>
    <rotate piece="mirror-5" angle="90"/>
    <move piece="mirror-6" x="22.75" y="15.75"/>
    <move piece="splitter-1" x="4.75" y="11.25"/>
    <rotate piece="splitter-1" angle="90"/>
    <move piece="splitter-2" x="27.25" y="11.25"/>
    <rotate piece="splitter-2" angle="90"/>
    <move piece="intensifier" x="16" y="9"/>
  </solution>
</puzzle>
