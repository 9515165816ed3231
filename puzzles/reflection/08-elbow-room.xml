<!-- The two mirrors cannot both stand where they seem to belong, so one takes both beams and both use their tips. -->
<puzzle format="1" id="elbow-room" title="Elbow Room" width="24" height="14" requires="both-faces bank" intro="These mirrors go anywhere in their zone, but they cannot overlap." nudge="One mirror can turn red and blue at once. A beam need not strike the middle.">
  <zone id="yard" x="12" y="8.25" width="14" height="10.5"/>
  <laser x="2" y="6.5" color="red"/>
  <laser x="19.5" y="6.5" angle="180" color="blue"/>
  <laser x="2" y="8" color="yellow"/>
  <mirror id="falling" x="8.5" y="10.7" angle="135" length="5" allow="move" zone="yard"/>
  <mirror id="rising" x="15.5" y="10.7" angle="45" length="5" allow="move" zone="yard"/>
  <mirror id="bank" x="20.5" y="9.5" angle="112.5" length="1.6"/>
  <target x="11" y="2" radius="0.5" needs="red"/>
  <target x="13" y="2" radius="0.5" needs="blue"/>
  <target x="22.5" y="8" radius="0.5" needs="yellow"/>
  <wall x="4" y="1.25" width="8" height="2.5"/>
  <wall x="20" y="1.25" width="8" height="2.5"/>
  <wall x="2" y="12.75" width="4" height="2.5"/>
  <wall x="22" y="12.75" width="4" height="2.5"/>
  <solution>
    <move piece="falling" x="11.8" y="5.7"/>
    <move piece="rising" x="11.8" y="10.3"/>
  </solution>
</puzzle>
