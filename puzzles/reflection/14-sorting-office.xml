<!-- Two colour splitters sort four colours to the four winds, when the second is stretched across both beams from the first. -->
<!-- Foothold: yellow is turned by both splitters, and its target lies above the beam, so it must be turned upward first. -->
<!-- Lure: the warm splitter starts right above red's target, and the other then parts green from blue, but yellow stays with red. -->
<puzzle format="1" id="sorting-office" title="Sorting Office" width="24" height="14" requires="double-duty warm middle"
        nudge="Both splitters reflect yellow. Which must come first for it to leave above the beam? How far can the other reach?">
  <laser x="2" y="6.5" color="red yellow green blue"/>
  <splitter id="warm" x="7.5" y="6.5" angle="135" length="3" reflects="red yellow" allow="move resize" min-size="2" max-size="7"/>
  <target x="22" y="6.5" needs="blue"/>
  <target x="12" y="12.6" needs="green"/>
  <target x="2" y="9.5" needs="yellow"/>
  <target x="7.5" y="2.5" radius="0.8" needs="red"/>
  <wall x="5.4" y="12.4" width="10.8" height="3.2"/>
  <wall x="18.6" y="12.8" width="10.8" height="2.4"/>
  <wall x="2.5" y="8" width="5" height="0.6"/>
  <wall x="3" y="2.5" width="6" height="5"/>
  <wall x="21.5" y="9.6" width="5" height="4"/>
  <wall x="21.5" y="2.7" width="5" height="5.4"/>
  <tray>
    <splitter id="middle" angle="45" length="3" reflects="yellow green" allow="resize" min-size="2" max-size="7"/>
    <mirror id="porter" angle="45" length="2"/>
  </tray>
  <solution>
    <move piece="middle" x="12" y="6.5"/>
    <move piece="warm" x="13.5" y="8"/>
    <resize piece="warm" size="5.6"/>
    <move piece="porter" x="15" y="2.5"/>
  </solution>
</puzzle>
