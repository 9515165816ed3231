<!-- Opposite wedges cancel, and one wedge can begin one lane change while it ends another. -->
<!-- Foothold: eight bends are needed and there are five wedges, so three of them must each bend two beams. -->
<!-- Lure: three wedges swap the lower lanes, but the two that are left cannot take cyan round the piers and back. -->
<puzzle format="1" id="changing-lanes" title="Changing Lanes" width="34" height="16" requires="double-duty refraction"
        nudge="Eight bends, five wedges. Where cyan joins a lane, the same wedge throws that lane's beam out.">
  <laser x="2" y="11.2" color="cyan"/>
  <laser x="2" y="8" color="yellow"/>
  <laser x="2" y="4.8" color="red"/>
  <target x="32.2" y="11.2" needs="cyan"/>
  <target x="32.2" y="8" needs="red"/>
  <target x="32.2" y="4.8" needs="yellow"/>
  <wall x="17" y="14.25" width="16" height="3.5"/>
  <wall x="12.5" y="11.5" width="4.5" height="2"/>
  <wall x="12.5" y="9.6" width="2" height="1.8"/>
  <wall x="21.5" y="11.5" width="4.5" height="2"/>
  <wall x="21.5" y="9.6" width="2" height="1.8"/>
  <wall x="15.25" y="1" width="30.5" height="2"/>
  <wall x="32.25" y="14" width="3.5" height="4"/>
  <wall x="32.25" y="9.6" width="3.5" height="1.6"/>
  <wall x="32.25" y="6.4" width="3.5" height="1.6"/>
  <wall x="32.25" y="2" width="3.5" height="4"/>
  <tray>
    <prism id="down-left" points="-1.3,-1.3 1.3,-1.3 0,2.1" index="1.81" dispersion="0"/>
    <prism id="down-middle" points="-1.3,-1.3 1.3,-1.3 0,2.1" index="1.81" dispersion="0"/>
    <prism id="down-right" points="-1.3,-1.3 1.3,-1.3 0,2.1" index="1.81" dispersion="0"/>
    <prism id="up-left" angle="180" points="-1.3,-1.3 1.3,-1.3 0,2.1" index="1.81" dispersion="0"/>
    <prism id="up-right" angle="180" points="-1.3,-1.3 1.3,-1.3 0,2.1" index="1.81" dispersion="0"/>
  </tray>
  <solution>
    <move piece="down-left" x="5.3" y="11.1"/>
    <move piece="up-left" x="12.7" y="4.9"/>
    <move piece="down-middle" x="17" y="7.9"/>
    <move piece="up-right" x="21.3" y="4.9"/>
    <move piece="down-right" x="28.7" y="11.1"/>
  </solution>
</puzzle>
