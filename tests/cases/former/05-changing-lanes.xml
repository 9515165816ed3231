<!-- Opposite wedges cancel, and one wedge can begin one lane change while it ends another. -->
<puzzle format="1" id="changing-lanes" title="Changing Lanes" width="32" height="18" requires="up double-duty" nudge="Four bends, three wedges. Where could one wedge bend both beams upward?">
  <laser x="1.8" y="12.5" angle="0" color="cyan"/>
  <laser x="1.8" y="5.5" angle="0" color="orange"/>
  <wall x="16" y="16" width="10" height="4"/>
  <wall x="16" y="13" width="6" height="2"/>
  <wall x="16" y="11" width="2" height="2"/>
  <wall x="6" y="1" width="12" height="2"/>
  <wall x="24" y="1" width="8" height="2"/>
  <wall x="28.5" y="2.45" width="1" height="4.9"/>
  <wall x="28.5" y="9" width="1" height="5.8"/>
  <wall x="28.5" y="15.55" width="1" height="4.9"/>
  <target x="30.5" y="12.5" radius="0.6" needs="orange"/>
  <target x="30.5" y="5.5" radius="0.6" needs="cyan"/>
  <tray>
    <prism id="down-left" points="-1.45,-1.5 1.45,-1.5 0,2.5" index="1.8" dispersion="0"/>
    <prism id="down-right" points="-1.45,-1.5 1.45,-1.5 0,2.5" index="1.8" dispersion="0"/>
    <prism id="up" angle="180" points="-1.45,-1.5 1.45,-1.5 0,2.5" index="1.8" dispersion="0"/>
  </tray>
  <solution>
    <move piece="down-left" x="6.85" y="12.3"/>
    <move piece="up" x="16" y="5.7"/>
    <move piece="down-right" x="25.15" y="12.3"/>
  </solution>
</puzzle>
