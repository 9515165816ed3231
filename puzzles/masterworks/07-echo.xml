<!-- Three splitters make only four beams, but if the last is sent straight back each splitter gives again on its
     other side. -->
<!-- Foothold: Six targets need two from each splitter, so light must reach every one from both directions. Only a
     mirror set square to the beam does that for all three.
     Lure: Crowding the splitters along the bottom of the room. The echo works, but the targets then need one mirror
     more than there is. -->
<puzzle format="1" id="echo" title="Echo" requires="splitter double-duty"
        intro="These pieces have four notches, not two."
        nudge="Three splitters make four beams. What would they do with light that came the other way?">
  <sockets id="board" points="
    9.25,13.5 13.75,13.5 18.25,13.5 22.75,13.5
    16,11.25
    9.25,9 22.75,9
    7,6.75 11.5,6.75 16,6.75 20.5,6.75 25,6.75
    13.75,4.5 18.25,4.5
    11.5,2.25 16,2.25 20.5,2.25 29.5,2.25"/>
  <laser x="2.95" y="2.7" angle="45" color="cyan"/>
  <target x="11.5" y="15.75" radius="0.7" needs="cyan"/>
  <target x="20.5" y="15.75" radius="0.7" needs="cyan"/>
  <target x="7" y="15.75" radius="0.7" needs="cyan"/>
  <target x="25" y="15.75" radius="0.7" needs="cyan"/>
  <target x="2.5" y="11.25" radius="0.7" needs="cyan"/>
  <target x="29.5" y="11.25" radius="0.7" needs="cyan"/>
  <wall x="2" y="16" width="4" height="4"/>
  <wall x="30" y="16" width="4" height="4"/>
  <wall x="16" y="16.8" width="3.2" height="2.4"/>
  <wall x="1" y="7" width="2" height="4"/>
  <wall x="31" y="7" width="2" height="4"/>
  <tray>
    <mirror id="mirror-1" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <mirror id="mirror-2" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <mirror id="mirror-3" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <mirror id="mirror-4" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <mirror id="mirror-5" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <splitter id="splitter-1" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <splitter id="splitter-2" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
    <splitter id="splitter-3" length="1.8" angle="0" allow="rotate" angle-step="45" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="11.5" y="2.25"/>
    <move piece="mirror-2" x="20.5" y="2.25"/>
    <move piece="mirror-3" x="29.5" y="2.25"/>
    <rotate piece="mirror-3" angle="45"/>
    <move piece="mirror-4" x="13.75" y="13.5"/>
    <rotate piece="mirror-4" angle="90"/>
    <move piece="mirror-5" x="18.25" y="13.5"/>
    <rotate piece="mirror-5" angle="90"/>
    <move piece="splitter-1" x="7" y="6.75"/>
    <move piece="splitter-2" x="16" y="6.75"/>
    <move piece="splitter-3" x="25" y="6.75"/>
  </solution>
</puzzle>
