<!-- With the angles fixed, position does the aiming: each mirror picks the lane that winds the beam further in. -->
<!-- Foothold: the steel mirror in the corner shows how low the second mirror must stand, and its sloping rail then says where. -->
<!-- Lure: the first mirror can send light to the second anywhere along the slope, but only its foot is level with the corner. -->
<puzzle format="1" id="right-on-track" title="Right on Track" width="24" height="14" requires="first second third" tutorial="true"
        intro="Drag a mirror along its rail. These do not turn."
        nudge="How low must the mirror on the slope stand to reach the far corner? Bring the first one over it.">
  <laser x="2" y="12.2" color="cyan"/>
  <mirror id="first" x="9" y="12.2" angle="135" length="2.2" allow="move" rail="6,12.2 22.5,12.2"/>
  <mirror id="second" x="22.5" y="7" angle="45" length="2.2" allow="move" rail="22.5,7 20.25,1.6"/>
  <mirror x="2.5" y="2.2" angle="135" length="2.2"/>
  <mirror id="third" x="2.5" y="4.5" angle="45" length="2.2" allow="move" rail="2.5,4.5 2.5,9.6"/>
  <mirror x="16" y="8.9" angle="135" length="2"/>
  <mirror x="16" y="5.6" angle="45" length="2"/>
  <target x="7.5" y="5.6" radius="0.8" needs="cyan"/>
  <wall x="9.2" y="10.7" width="18.4" height="0.6"/>
  <wall x="18.1" y="7.15" width="0.6" height="6.5"/>
  <wall x="11.7" y="3.6" width="13.4" height="0.6"/>
  <wall x="5.3" y="5.5" width="0.6" height="3.2"/>
  <wall x="9.5" y="7.4" width="9" height="0.6"/>
  <solution>
    <move piece="first" x="20.5" y="12.2"/>
    <move piece="second" x="20.5" y="2.2"/>
    <move piece="third" x="2.5" y="8.9"/>
  </solution>
</puzzle>
