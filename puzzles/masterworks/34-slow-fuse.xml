<!-- Heat, Doors and Shares: the row of wax must burn from the middle backwards, by cold light that is bounced in
     off the last splitter and heated only after it. -->
<!-- Foothold: follow red and yellow along the tunnel as if the first splitter were gone. The second must go before
     it, and the third after it.
     Lure: the intensifier in front of the laser burns the whole row, but the second splitter lasts long enough to
     send red to the latch that puts green out. -->
<puzzle format="1" id="slow-fuse" title="Slow Fuse" requires="both-faces"
        nudge="All three wax splitters must go. Which must be first, which last, and what light can get at the first?">
  <laser x="2" y="4.5" color="red yellow"/>
  <splitter id="near" x="11" y="4.5" angle="135" length="2.8" reflects="red yellow" melts="1"/>
  <splitter id="middle" x="16.5" y="4.5" angle="135" length="2.8" reflects="red green" melts="1"/>
  <splitter id="far" x="22" y="4.5" angle="45" length="2.8" reflects="yellow green" melts="1"/>
  <target x="29.5" y="4.5" radius="0.8" needs="red yellow"/>
  <switch id="trap" x="16.5" y="1.5" radius="0.7" color="red" latch="true"/>
  <splitter x="22" y="8" angle="135" length="2.4" reflects="yellow"/>
  <switch id="key" x="18" y="8" radius="0.7" color="yellow" latch="true"/>
  <laser x="8" y="8.5" angle="74.05" color="green" wire="trap" invert="true"/>
  <laser x="24" y="8.5" angle="105.95" color="blue" wire="key"/>
  <mirror id="west" x="10" y="15.5" angle="60" length="2" allow="rotate"/>
  <mirror id="east" x="22" y="15.5" angle="70" length="2.4" allow="rotate"/>
  <target x="2.5" y="9" radius="0.8" needs="green"/>
  <target x="29.5" y="9" radius="0.8" needs="blue"/>
  <wall x="7.25" y="1.3" width="14.5" height="2.6"/>
  <wall x="25.25" y="1.3" width="13.5" height="2.6"/>
  <wall x="10.2" y="6.55" width="20.4" height="0.7"/>
  <wall x="3.75" y="14.75" width="7.5" height="6.5"/>
  <wall x="28.25" y="14.75" width="7.5" height="6.5"/>
  <wall x="27.8" y="6.55" width="8.4" height="0.7"/>
  <zone id="hall" x="16" y="13" width="9" height="7"/>
  <tray>
    <intensifier id="boost" angle="90" length="2.4"/>
    <mirror id="spare" length="1.8" allow="rotate" zone="hall"/>
  </tray>
  <solution>
    <move piece="boost" x="19.3" y="4.5"/>
    <rotate piece="east" angle="135"/>
    <rotate piece="west" angle="37"/>
    <wait seconds="4"/>
    <rotate piece="west" angle="27.8"/>
    <rotate piece="east" angle="152.2"/>
    <move piece="spare" x="16" y="13.5"/>
    <rotate piece="spare" angle="90"/>
  </solution>
</puzzle>
