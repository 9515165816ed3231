<!-- Each beam keeps one of its colours and hands the other on, so every two beams must cross at a socket. -->
<!-- Foothold: No splitter turns yellow, cyan or violet, so mirrors alone take those home. The splitters go where
     those roads cross.
     Lure: Turning blue toward its target at the first chance. It must ride on with violet, and change over at the
     last socket. -->
<puzzle format="1" id="barter" title="Barter" requires="splitter double-duty"
        nudge="Three of the six colours see only mirrors. Take those home first.">
  <sockets id="board" points="
    9,14 16,14 19.5,14 23,14
    5.5,11 9,11 12.5,11 23,11
    9,8 12.5,8 16,8 19.5,8 23,8 26.5,8
    5.5,5 9,5 12.5,5 16,5 19.5,5 23,5
    9,2 12.5,2 16,2 19.5,2 23,2 26.5,2"/>
  <laser x="2" y="11" angle="0" color="red yellow"/>
  <laser x="2" y="5" angle="0" color="blue violet"/>
  <laser x="30" y="8" angle="180" color="green cyan"/>
  <target x="30" y="2" radius="0.7" needs="yellow green"/>
  <target x="30" y="14" radius="0.7" needs="red violet"/>
  <target x="16" y="16.4" radius="0.7" needs="cyan blue"/>
  <wall x="6.75" y="17" width="13.5" height="2"/>
  <wall x="25.25" y="17" width="13.5" height="2"/>
  <wall x="3" y="14.5" width="6" height="3"/>
  <wall x="3" y="1.5" width="6" height="3"/>
  <wall x="1.75" y="8" width="3.5" height="2"/>
  <wall x="30.25" y="11" width="3.5" height="2"/>
  <wall x="30.25" y="5" width="3.5" height="2"/>
  <tray>
    <mirror id="mirror-1" length="1.8" angle="45" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" length="1.8" angle="45" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" length="1.8" angle="45" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-4" length="1.8" angle="45" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-5" length="1.8" angle="45" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="blue-splitter" length="1.8" angle="45" reflects="blue" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="green-splitter" length="1.8" angle="45" reflects="green" allow="rotate" angle-step="90" sockets="board"/>
    <splitter id="red-splitter" length="1.8" angle="45" reflects="red" allow="rotate" angle-step="90" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="23" y="11"/>
    <rotate piece="mirror-1" angle="135"/>
    <move piece="mirror-2" x="23" y="2"/>
    <rotate piece="mirror-2" angle="135"/>
    <move piece="mirror-3" x="9" y="5"/>
    <move piece="mirror-4" x="9" y="14"/>
    <move piece="mirror-5" x="16" y="8"/>
    <rotate piece="mirror-5" angle="135"/>
    <move piece="blue-splitter" x="16" y="14"/>
    <move piece="green-splitter" x="23" y="8"/>
    <move piece="red-splitter" x="9" y="11"/>
  </solution>
</puzzle>
