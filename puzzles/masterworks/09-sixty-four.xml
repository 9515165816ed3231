<!-- Two intensifiers must each be crossed three times, and there are strokes enough only if one runs through both.
     -->
<!-- Foothold: Sixty-four is six doublings. A socket has three lanes, so both intensifiers are crossed along all of
     theirs, and they share the level one.
     Lure: Turning off the level lane too soon. All the mirrors are used, one crossing is missed, and the light
     arrives at thirty-two. -->
<puzzle format="1" id="sixty-four" title="Sixty-Four" requires="intensifier double-duty"
        nudge="How many doublings is that? Find two sockets whose three lanes can all be used.">
  <sockets id="board" points="
    13,16.7942286341 16,16.7942286341
    8.5,14.1961524227 14.5,14.1961524227
    13,11.5980762114 19,11.5980762114
    5.5,9 8.5,9 11.5,9 20.5,9 23.5,9 26.5,9
    13,6.4019237886 19,6.4019237886
    17.5,3.8038475773 23.5,3.8038475773
    16,1.2057713659 19,1.2057713659"/>
  <laser x="7.3" y="1.7253866082" angle="60" color="orange"/>
  <target x="24.7" y="16.27" radius="0.7" needs="orange" min-intensity="64"/>
  <wall x="1.57" y="15.75" width="16" height="7" angle="60"/>
  <wall x="30.43" y="2.25" width="16" height="7" angle="60"/>
  <wall x="0.2" y="4.3" width="14" height="6" angle="120"/>
  <wall x="31.8" y="13.7" width="14" height="6" angle="120"/>
  <tray>
    <mirror id="mirror-1" length="1.6" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-2" length="1.6" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-3" length="1.6" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-4" length="1.6" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-5" length="1.6" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-6" length="1.6" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <intensifier id="intensifier-1" length="1.6" angle="90" sockets="board"/>
    <intensifier id="intensifier-2" length="1.6" angle="90" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="16" y="16.79"/>
    <move piece="mirror-2" x="23.5" y="3.8"/>
    <move piece="mirror-3" x="26.5" y="9"/>
    <rotate piece="mirror-3" angle="120"/>
    <move piece="mirror-4" x="5.5" y="9"/>
    <rotate piece="mirror-4" angle="120"/>
    <move piece="mirror-5" x="8.5" y="14.2"/>
    <move piece="mirror-6" x="16" y="1.21"/>
    <move piece="intensifier-1" x="11.5" y="9"/>
    <move piece="intensifier-2" x="20.5" y="9"/>
  </solution>
</puzzle>
