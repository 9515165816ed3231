<!-- A black hole scatters a bundle, unless a dish of the right curve has already begun to gather it. -->
<puzzle format="1" id="slingshot" title="Slingshot" requires="well"
        nudge="Peel off the warm colours with the rim of the loose hole. Narrow the rest before they swing round the other.">
  <zone id="loft" x="26" y="14.5" width="11" height="6"/>
  <laser x="2" y="16.2" color="violet"/>
  <laser x="2" y="15.4" color="blue"/>
  <laser x="2" y="14.6" color="cyan"/>
  <laser x="2" y="13.8" color="yellow"/>
  <laser x="2" y="13" color="orange"/>
  <laser x="2" y="12.2" color="red"/>
  <black-hole id="peeler" x="14" y="15.4" radius="0.4" reach="4.4" pull="0.45" allow="move"/>
  <black-hole id="well" x="22.5" y="6" radius="0.4" reach="5.5" pull="0.45"/>
  <wall x="28.75" y="7.5" width="6.5" height="1"/>
  <wall x="2.5" y="3.5" width="5" height="1"/>
  <target x="8" y="3.8" radius="1" needs="red"/>
  <target x="11.5" y="4.5" radius="1" needs="orange"/>
  <target x="15" y="6.5" radius="1" needs="yellow"/>
  <target x="29" y="3.5" radius="1" needs="cyan blue violet"/>
  <tray>
    <curved-mirror id="dish" angle="180" radius="12" span="12" allow="rotate resize" min-size="10" max-size="30" zone="loft"/>
  </tray>
  <solution>
    <move piece="peeler" x="7.5" y="10.05"/>
    <move piece="dish" x="25.1" y="14.5"/>
    <rotate piece="dish" angle="210.2"/>
    <resize piece="dish" size="26"/>
  </solution>
</puzzle>
