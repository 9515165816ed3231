<!-- No number of halvings makes a third, but a loop that feeds a splitter from behind does. -->
<!-- Foothold: Each target wants a third, so no light may be lost. A loop through two splitters gives out two thirds
     at the first and one third at the second.
     Lure: A splitter straight in front of the laser. Its target gets a half, and the other two can then have only a
     quarter each. -->
<puzzle format="1" id="fair-thirds" title="Fair Thirds" requires="splitter double-duty"
        nudge="Three splitters make four beams, and one is left over. Let it go round and be shared again.">
  <sockets id="board" points="
    10,15 14,15 22,15
    8,13 12,13
    18,11
    4,9 16,9 28,9
    18,7
    12,5 24,5
    10,3 22,3"/>
  <laser x="2" y="11" angle="315" color="yellow"/>
  <target x="30.4" y="6.6" radius="0.6" needs="yellow" min-intensity="0.32"/>
  <target x="1.6" y="6.6" radius="0.6" needs="yellow" min-intensity="0.32"/>
  <target x="26.8" y="2.2" radius="0.6" needs="yellow" min-intensity="0.32"/>
  <wall x="2.5" y="16" width="5" height="4"/>
  <wall x="29.5" y="16" width="5" height="4"/>
  <wall x="2.5" y="2" width="5" height="4"/>
  <wall x="16" y="17.25" width="22" height="1.5"/>
  <wall x="14" y="0.75" width="18" height="1.5"/>
  <wall x="30.75" y="2" width="2.5" height="4"/>
  <tray>
    <mirror id="mirror-1" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-4" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-5" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-1" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-2" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-3" length="1.6" angle="0" allow="rotate" angle-step="90" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="10" y="3"/>
    <move piece="mirror-2" x="22" y="15"/>
    <move piece="mirror-3" x="22" y="3"/>
    <move piece="mirror-4" x="10" y="15"/>
    <move piece="mirror-5" x="14" y="15"/>
    <move piece="splitter-1" x="28" y="9"/>
    <rotate piece="splitter-1" angle="90"/>
    <move piece="splitter-2" x="16" y="9"/>
    <rotate piece="splitter-2" angle="90"/>
    <move piece="splitter-3" x="12" y="13"/>
    <rotate piece="splitter-3" angle="90"/>
  </solution>
</puzzle>
