<!-- No filter passes a pure colour, so each target needs two, and each of the three filters must serve two beams.
     -->
<!-- Foothold: Six passes through three filters: a filter stands before a splitter or where two beams cross. Each
     target names the two that it needs.
     Lure: Sharing two of the filters and forgetting the third. Red is then short of a second red and green filter.
     -->
<puzzle format="1" id="second-opinion" title="Second Opinion" requires="filter double-duty"
        nudge="Which two filters make red? Count the passes that all three targets need.">
  <sockets id="board" points="
    13.75,15.75 18.25,15.75
    11.5,13.5 20.5,13.5 25,13.5
    9.25,11.25 22.75,11.25
    7,9 11.5,9 16,9 20.5,9 25,9
    4.75,6.75 9.25,6.75 18.25,6.75 27.25,6.75
    16,4.5
    13.75,2.25 22.75,2.25"/>
  <laser x="2.05" y="4.05" angle="45" color="red green blue"/>
  <target x="27.25" y="15.75" radius="0.7" needs="blue"/>
  <target x="29.5" y="9" radius="0.7" needs="red"/>
  <target x="27.25" y="2.25" radius="0.7" needs="green"/>
  <wall x="5" y="0.8" width="10" height="1.6"/>
  <wall x="30.5" y="12.4" width="3" height="2.4"/>
  <wall x="30.5" y="5.6" width="3" height="2.4"/>
  <wall x="2.69" y="15.31" width="18" height="8.5" angle="45"/>
  <tray>
    <mirror id="mirror-1" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-1" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="splitter-2" length="1.8" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <filter id="green-blue-filter" length="1.8" angle="90" passes="green blue" sockets="board"/>
    <filter id="red-blue-filter" length="1.8" angle="90" passes="red blue" sockets="board"/>
    <filter id="red-green-filter" length="1.8" angle="90" passes="red green" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="13.75" y="2.25"/>
    <move piece="mirror-2" x="22.75" y="2.25"/>
    <move piece="mirror-3" x="13.75" y="15.75"/>
    <move piece="splitter-1" x="7" y="9"/>
    <move piece="splitter-2" x="11.5" y="13.5"/>
    <move piece="green-blue-filter" x="20.5" y="9"/>
    <move piece="red-blue-filter" x="18.25" y="6.75"/>
    <move piece="red-green-filter" x="9.25" y="11.25"/>
  </solution>
</puzzle>
