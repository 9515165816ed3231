<!-- The brass mirrors all lean one way and can only climb, so light that must end up lower needs both steel ones.
     -->
<!-- Foothold: Brass turns east to north and north to east, and nothing else. Only steel can turn the light back,
     and only steel can turn it forward again.
     Lure: Climbing early to the top mirror and coming down the east side. One mirror in that corner would finish
     it, but the corner is solid stone. -->
<puzzle format="1" id="back-stairs" title="Back Stairs" requires="top bottom"
        intro="These mirrors stand only in sockets, and they do not turn. Drag them from the tray."
        nudge="Brass alone can only climb. Which two sides of a steel mirror can the light come from?">
  <sockets id="board" points="
    12.5,15.75 16,15.75 19.5,15.75 23,15.75
    9,13.5 23,13.5 26.5,13.5
    5.5,11.25 9,11.25 12.5,11.25 19.5,11.25 26.5,11.25
    9,9 23,9
    5.5,6.75 12.5,6.75 19.5,6.75 23,6.75 26.5,6.75
    5.5,4.5 9,4.5 23,4.5
    9,2.25 12.5,2.25 16,2.25 19.5,2.25"/>
  <laser x="2" y="11.25" angle="0" color="orange"/>
  <mirror id="top" x="26.5" y="15.75" angle="135" length="2"/>
  <mirror id="bottom" x="5.5" y="2.25" angle="135" length="2"/>
  <target x="30" y="6.75" radius="0.7" needs="orange"/>
  <wall x="12.5" y="9" width="1.6" height="1.2"/>
  <wall x="19.5" y="9" width="1.6" height="1.2"/>
  <wall x="2" y="15.5" width="4" height="5"/>
  <wall x="30" y="2.5" width="4" height="5"/>
  <wall x="5.5" y="16.25" width="3" height="3.5"/>
  <wall x="26.5" y="1.75" width="3" height="3.5"/>
  <wall x="8.5" y="17" width="3" height="2"/>
  <wall x="23.5" y="1" width="3" height="2"/>
  <wall x="1.5" y="2.5" width="3" height="5"/>
  <wall x="30.5" y="15.5" width="3" height="5"/>
  <wall x="1.75" y="9" width="3.5" height="1.4"/>
  <wall x="30.25" y="9" width="3.5" height="1.4"/>
  <tray>
    <mirror id="mirror-1" length="2" angle="45" sockets="board"/>
    <mirror id="mirror-2" length="2" angle="45" sockets="board"/>
    <mirror id="mirror-3" length="2" angle="45" sockets="board"/>
    <mirror id="mirror-4" length="2" angle="45" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="26.5" y="11.25"/>
    <move piece="mirror-2" x="16" y="15.75"/>
    <move piece="mirror-3" x="16" y="2.25"/>
    <move piece="mirror-4" x="5.5" y="6.75"/>
  </solution>
</puzzle>
