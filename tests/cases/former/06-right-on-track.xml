<!-- With the angles fixed, position does the aiming, and the target chooses the gap. -->
<puzzle format="1" id="right-on-track" title="Right on Track" width="24" height="14" requires="upper lower" tutorial="true" intro="Drag a mirror along its rail. These two do not turn." nudge="Start from the target: at what height must the lower mirror stand?">
  <laser x="2" y="11.5" color="cyan"/>
  <mirror id="upper" x="6" y="11.5" angle="120" length="2.4" allow="move" rail="5,11.5 22,11.5"/>
  <mirror id="lower" x="16.7" y="1.5" angle="120" length="2" allow="move" rail="2.7,5.5 16.7,1.5"/>
  <target x="21.5" y="3.5" radius="0.7" needs="cyan"/>
  <wall x="2.5" y="7.5" width="5" height="1"/>
  <wall x="9" y="7.5" width="4" height="1"/>
  <wall x="15" y="7.5" width="4" height="1"/>
  <wall x="21.5" y="7.5" width="5" height="1"/>
  <solution>
    <move piece="upper" x="14.3" y="11.5"/>
    <move piece="lower" x="9.7" y="3.5"/>
  </solution>
</puzzle>
