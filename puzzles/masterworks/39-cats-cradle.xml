<!-- Rings, Shares and Heat: every lap from the terminal to the one ring is half a parallelogram, so the ring must
     lie between each target and the next. -->
<!-- Foothold: each lap doubles the light, so the targets are served from dimmest to brightest, and only one gap
     between them parts the odd from the even.
     Lure: the ring lights red from anywhere on the laser's beam, but set too low it leaves the first splitter
     short of rail for yellow's heading. -->
<puzzle format="1" id="cats-cradle" title="Cat's Cradle" ring="terminal" terminal="6,9" requires="double-duty"
        nudge="Each lap can double the light. From which side must a beam enter the ring to leave for the next target?">
  <laser x="17.36" y="16.51" angle="305" color="red yellow green cyan violet"/>
  <target x="10.6" y="2.4" radius="0.9" needs="red" min-intensity="2"/>
  <target x="20" y="15.6" radius="0.9" needs="yellow" min-intensity="4"/>
  <target x="20" y="2.4" radius="0.9" needs="green" min-intensity="8"/>
  <target x="10.6" y="15.6" radius="0.9" needs="cyan" min-intensity="16"/>
  <target x="28.9" y="7" radius="0.9" needs="violet" min-intensity="32"/>
  <wall x="1" y="1" angle="135" width="16" height="6"/>
  <wall x="1" y="17" angle="45" width="16" height="6"/>
  <wall x="31" y="0" angle="25" width="18" height="5"/>
  <wall x="31" y="18" angle="155" width="18" height="5"/>
  <splitter id="first" x="9.33" y="4.25" angle="5" length="2.2" reflects="yellow green cyan violet" allow="move rotate" rail="7.61,6.71 9.33,4.25"/>
  <splitter id="second" x="17.96" y="14.58" angle="85" length="2.2" reflects="green cyan violet" allow="move rotate" rail="10.53,11.11 17.96,14.58"/>
  <splitter id="third" x="17.96" y="3.42" angle="35" length="2.2" reflects="cyan violet" allow="move rotate" rail="10.53,6.89 17.96,3.42"/>
  <splitter id="fourth" x="9.33" y="13.75" angle="115" length="2.2" reflects="violet" allow="move rotate" rail="7.61,11.29 9.33,13.75"/>
  <tray>
    <ring id="ring" radius="1"/>
    <intensifier id="boost" angle="90" length="4"/>
  </tray>
  <solution>
    <move piece="ring" x="20.8" y="11.6"/>
    <move piece="boost" x="7" y="9"/>
    <move piece="first" x="8.27" y="5.76"/>
    <rotate piece="first" angle="165"/>
    <move piece="second" x="16.19" y="13.75"/>
    <rotate piece="second" angle="0"/>
    <move piece="third" x="15.78" y="4.44"/>
    <rotate piece="third" angle="15"/>
    <move piece="fourth" x="8.57" y="12.67"/>
    <rotate piece="fourth" angle="25"/>
  </solution>
</puzzle>
