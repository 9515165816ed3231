<!-- A black hole swings a bundle round a corner but scatters it, as if from one point, so a dish of the right curve can gather it again. -->
<!-- Foothold: the warm targets stand in a fan, as only the loose hole can spread them. -->
<!-- Lure: the flat mirror sends the cool colours down together, but the shelf hides the dish from it. -->
<puzzle format="1" id="slingshot" title="Slingshot" width="36" height="20" requires="well dish"
        nudge="Peel off the warm colours with the rim of the loose hole. Swing the rest round the other, and gather what it scatters.">
  <zone id="loft" x="30" y="17" width="11" height="5"/>
  <zone id="bay" x="32.5" y="5.75" width="6" height="10.5"/>
  <laser x="2" y="18.1" color="violet"/>
  <laser x="2" y="17.6" color="blue"/>
  <laser x="2" y="17.1" color="cyan"/>
  <laser x="2" y="15.8" color="yellow"/>
  <laser x="2" y="15" color="orange"/>
  <laser x="2" y="14.2" color="red"/>
  <black-hole id="peeler" x="14" y="17.4" radius="0.4" reach="4.4" pull="0.45" allow="move"/>
  <black-hole id="well" x="22.5" y="8" radius="0.4" reach="5.5" pull="0.5"/>
  <wall x="31" y="11.75" width="10" height="1"/>
  <wall x="22.75" y="1.5" width="2" height="3"/>
  <wall x="23.6" y="3.2" width="3.7" height="0.4"/>
  <wall x="2.5" y="2.5" width="5" height="5"/>
  <wall x="13.375" y="1" width="16.75" height="2"/>
  <target x="8" y="5.8" radius="1.1" needs="red"/>
  <target x="11.5" y="6.5" radius="1.1" needs="orange"/>
  <target x="15" y="8.5" radius="1.1" needs="yellow"/>
  <target x="25.5" y="1.7" radius="1" needs="cyan blue violet"/>
  <tray>
    <mirror id="flat" angle="100" length="3" allow="rotate" zone="loft"/>
    <curved-mirror id="dish" angle="160" radius="5" span="50" allow="rotate resize" min-size="5" max-size="13" zone="bay"/>
  </tray>
  <solution>
    <move piece="peeler" x="7.5" y="12.05"/>
    <move piece="flat" x="26" y="17.6"/>
    <rotate piece="flat" angle="118"/>
    <move piece="dish" x="33" y="5.6"/>
    <rotate piece="dish" angle="193"/>
    <resize piece="dish" size="10.5"/>
  </solution>
</puzzle>
