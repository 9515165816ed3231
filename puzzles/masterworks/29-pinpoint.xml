<!-- A mirror too small for either ribbon turns both at once, if each is drawn to a point on it and opened out again. Joins Lenses, Mirrors and Rails. -->
<!-- Foothold: The mirror belongs on the crossing, where it trades the two middle beams. The outer beams can only follow if they meet there too, and a ribbon widens by as much as its second lens is weaker than its first.
     Lure: Two like lenses carry a ribbon through the point at its own width, but the mirror sends the narrow ribbon to the wide stalls and the wide one to the narrow. The two eastern lenses must change places. -->
<puzzle format="1" id="pinpoint" title="Pinpoint" width="32" height="18" requires="both-faces" nudge="The little mirror is right for the middle beams. Where is a whole ribbon as thin as one beam?">
  <laser x="5.84" y="16.1" angle="332" color="red"/>
  <target x="26.1" y="16.63" radius="0.6" needs="red"/>
  <laser x="5.14" y="14.77" angle="332" color="orange"/>
  <target x="27.04" y="14.87" radius="0.6" needs="orange"/>
  <laser x="4.44" y="13.45" angle="332" color="yellow"/>
  <target x="27.98" y="13.1" radius="0.6" needs="yellow"/>
  <wall x="26.68" y="11.28" angle="28" width="3" height="1.28"/>
  <wall x="25.74" y="13.05" angle="28" width="3" height="1.28"/>
  <wall x="24.8" y="14.81" angle="28" width="3" height="1.28"/>
  <wall x="23.86" y="16.58" angle="28" width="3" height="1.28"/>
  <laser x="4.2" y="4.99" angle="28" color="cyan"/>
  <target x="27.74" y="4.46" radius="0.6" needs="cyan"/>
  <laser x="5.14" y="3.23" angle="28" color="blue"/>
  <target x="27.04" y="3.13" radius="0.6" needs="blue"/>
  <laser x="6.08" y="1.46" angle="28" color="violet"/>
  <target x="26.33" y="1.81" radius="0.6" needs="violet"/>
  <wall x="24.21" y="2.08" angle="152" width="3" height="0.78"/>
  <wall x="24.92" y="3.41" angle="152" width="3" height="0.78"/>
  <wall x="25.62" y="4.73" angle="152" width="3" height="0.78"/>
  <wall x="26.33" y="6.06" angle="152" width="3" height="0.78"/>
  <lens id="strong" x="8.94" y="5.24" angle="30" length="3.8" radius="8" index="1.8" dispersion="0" allow="move rotate" rail="8.94,12.76 12.47,10.88 12.47,7.12 8.94,5.24"/>
  <lens id="other-strong" x="22.62" y="5.48" angle="150" length="3.8" radius="8" index="1.8" dispersion="0" allow="move rotate" rail="23.06,12.76 19.53,10.88 19.53,7.12 23.06,5.24"/>
  <lens id="weak" x="19.71" y="10.97" angle="30" length="5" radius="10.7" index="1.8" dispersion="0" allow="move rotate" rail="23.06,12.76 19.53,10.88 19.53,7.12 23.06,5.24"/>
  <lens id="other-weak" x="8.94" y="12.76" angle="150" length="5" radius="10.7" index="1.8" dispersion="0" allow="move rotate" rail="8.94,12.76 12.47,10.88 12.47,7.12 8.94,5.24"/>
  <mirror id="pin" x="18" y="9" angle="60" length="1.4" allow="move rotate" rail="14,9 18,9"/>
  <wall x="16" y="18" angle="45" width="6.4" height="6.4"/>
  <wall x="16" y="0" angle="45" width="6.4" height="6.4"/>
  <wall x="0" y="9" angle="45" width="5" height="5"/>
  <wall x="32" y="9" angle="45" width="5" height="5"/>
  <solution>
    <move piece="strong" x="11.76" y="11.25"/>
    <rotate piece="strong" angle="62"/>
    <move piece="other-strong" x="20.24" y="6.75"/>
    <rotate piece="other-strong" angle="62"/>
    <move piece="weak" x="21.65" y="12"/>
    <rotate piece="weak" angle="118"/>
    <move piece="other-weak" x="10.35" y="6"/>
    <rotate piece="other-weak" angle="118"/>
    <move piece="pin" x="16" y="9"/>
    <rotate piece="pin" angle="0"/>
  </solution>
</puzzle>
