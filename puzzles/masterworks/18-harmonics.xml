<!-- Level mirrors keep each colour at its own slope, and the far prism joins them only at those slopes, so all
     three must share the one mirror that red needs. -->
<!-- Foothold: Red falls so gently that it has room for a single bounce, in the very middle.
     Lure: Violet's even zigzag takes three mirrors, one more than is left. It must bounce off the underside of
     red's. -->
<puzzle format="1" id="harmonics" title="Harmonics" width="32" height="14" requires="dispersion both-faces" nudge="The far prism undoes the near one only if each colour comes in as steeply as it left. Start with red.">
  <sockets id="board" points="
    11.5,12 20.5,12
    10,10.5 13,10.5 16,10.5 19,10.5 22,10.5
    7,9 10,9 22,9 25,9
    7,7.5 10,7.5 16,7.5 22,7.5 25,7.5
    8.5,6 13,6 19,6 23.5,6
    10,4.5 16,4.5 22,4.5
    11.5,3 20.5,3"/>
  <laser x="1.6" y="10.5" angle="0" color="red green violet"/>
  <prism x="4" y="10.5" points="-0.57300681077,1.8 -0.57300681077,-1.8 0.57300681077,-1.8" index="2.29926995512" dispersion="0.34224784431"/>
  <prism x="28" y="10.5" points="0.57300681077,1.8 0.57300681077,-1.8 -0.57300681077,-1.8" index="2.29926995512" dispersion="0.34224784431"/>
  <target x="30.4" y="10.5" radius="0.6" needs="red green violet"/>
  <target x="12" y="9.5" radius="0.45" needs="green" clear="true"/>
  <wall x="2" y="3" width="4" height="6"/>
  <wall x="30" y="3" width="4" height="6"/>
  <wall x="5.5" y="1.5" width="3" height="3"/>
  <wall x="26.5" y="1.5" width="3" height="3"/>
  <wall x="16" y="0.5" width="18" height="1"/>
  <wall x="16" y="13.65" width="32" height="0.7"/>
  <tray>
    <mirror id="mirror-1" length="1.4" sockets="board"/>
    <mirror id="mirror-2" length="1.4" sockets="board"/>
    <mirror id="mirror-3" length="1.4" sockets="board"/>
    <mirror id="mirror-4" length="1.4" sockets="board"/>
    <mirror id="mirror-5" length="1.4" sockets="board"/>
    <mirror id="mirror-6" length="1.4" sockets="board"/>
    <mirror id="mirror-7" length="1.4" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="16" y="7.5"/>
    <move piece="mirror-2" x="7" y="9"/>
    <move piece="mirror-3" x="10" y="10.5"/>
    <move piece="mirror-4" x="22" y="10.5"/>
    <move piece="mirror-5" x="25" y="9"/>
    <move piece="mirror-6" x="11.5" y="3"/>
    <move piece="mirror-7" x="20.5" y="3"/>
  </solution>
</puzzle>
