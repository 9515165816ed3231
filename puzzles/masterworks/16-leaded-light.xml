<!-- Light in the pane runs round one of three closed tracks, and a lozenge is a door in a track that lets one beam
     in and another out. -->
<!-- Foothold: Each laser needs a lozenge where it meets the pane, and red's target can be reached from only one
     more.
     Lure: Cyan gets home by itself with two lozenges and a mirror. But the lozenge that red's target needs cuts
     that track, and lets cyan out there instead. -->
<puzzle format="1" id="leaded-light" title="Leaded Light" width="32" height="18" requires="pane total-internal-reflection" max-internal-reflections="16" intro="A lozenge on the rim lets light straight in or out of the pane." nudge="Give one laser a lozenge, and watch where its beam goes. A door lets light out as well as in.">
  <sockets id="rim" points="
    8.5,14.2 11.5,14.2 14.5,14.2 17.5,14.2 20.5,14.2 23.5,14.2
    8.5,3.8 11.5,3.8 14.5,3.8 17.5,3.8 20.5,3.8 23.5,3.8"/>
  <sockets id="gallery" points="11.5,16.5 14.5,16.5 17.5,16.5 20.5,16.5 11.5,1.5 17.5,1.5 20.5,1.5"/>
  <prism id="pane" x="16" y="9" points="-9,-4.5 9,-4.5 9,4.5 -9,4.5" dispersion="0"/>
  <laser x="23.2" y="16.2" angle="225" color="red"/>
  <laser x="26.2" y="1.8" angle="135" color="cyan"/>
  <target x="5.5" y="16.5" radius="0.6" needs="red"/>
  <target x="14.5" y="1.5" radius="0.6" needs="cyan"/>
  <target x="8.5" y="10.5" radius="0.45" needs="red cyan" clear="true"/>
  <target x="23.5" y="10.5" radius="0.45" needs="red cyan" clear="true"/>
  <wall x="1.5" y="2.5" width="3" height="5"/>
  <wall x="1.5" y="15.5" width="3" height="5"/>
  <wall x="30.5" y="2.5" width="3" height="5"/>
  <wall x="30.5" y="15.5" width="3" height="5"/>
  <wall x="0.75" y="9" width="1.5" height="8"/>
  <wall x="31.25" y="9" width="1.5" height="8"/>
  <tray>
    <prism id="lozenge-1" points="-1.2,0 -0.5,-0.7 0.5,-0.7 1.2,0 0.5,0.7 -0.5,0.7" dispersion="0" sockets="rim"/>
    <prism id="lozenge-2" points="-1.2,0 -0.5,-0.7 0.5,-0.7 1.2,0 0.5,0.7 -0.5,0.7" dispersion="0" sockets="rim"/>
    <prism id="lozenge-3" points="-1.2,0 -0.5,-0.7 0.5,-0.7 1.2,0 0.5,0.7 -0.5,0.7" dispersion="0" sockets="rim"/>
    <prism id="lozenge-4" points="-1.2,0 -0.5,-0.7 0.5,-0.7 1.2,0 0.5,0.7 -0.5,0.7" dispersion="0" sockets="rim"/>
    <prism id="lozenge-5" points="-1.2,0 -0.5,-0.7 0.5,-0.7 1.2,0 0.5,0.7 -0.5,0.7" dispersion="0" sockets="rim"/>
    <mirror id="mirror-1" length="1.6" sockets="gallery"/>
    <mirror id="mirror-2" length="1.6" sockets="gallery"/>
    <mirror id="mirror-3" length="1.6" sockets="gallery"/>
  </tray>
  <solution>
    <move piece="lozenge-1" x="8.5" y="14.2"/>
    <move piece="lozenge-2" x="14.5" y="14.2"/>
    <move piece="lozenge-3" x="20.5" y="14.2"/>
    <move piece="lozenge-4" x="17.5" y="3.8"/>
    <move piece="lozenge-5" x="23.5" y="3.8"/>
    <move piece="mirror-1" x="11.5" y="16.5"/>
    <move piece="mirror-2" x="17.5" y="16.5"/>
    <move piece="mirror-3" x="20.5" y="1.5"/>
  </solution>
</puzzle>
