<!-- A ball is a lens from every side, so one ball can gather five pairs of beams, if each long mirror brings it two. Joins Lenses and Mirrors. -->
<!-- Foothold: The targets stand on an arc, one focal length from a single spot. Each pair must come at that spot from straight across its own target, so it has to be turned where it crosses that line.
     Lure: With the ball in place, each mirror can bring it one pair. That lights three targets, and leaves a pair on each side with no mirror. -->
<puzzle format="1" id="crystal-gazing" title="Crystal Gazing" width="32" height="18" requires="ball double-duty" nudge="Where could one ball be the same distance from every target? Look back through it from each of them.">
  <laser x="8.81" y="2.49" angle="49" color="red"/>
  <laser x="9.94" y="1.51" angle="49" color="yellow"/>
  <target x="25.86" y="4.37" radius="0.5" needs="red yellow"/>
  <laser x="3.04" y="11.77" angle="22" color="orange"/>
  <laser x="3.61" y="10.38" angle="22" color="violet"/>
  <target x="27.71" y="5.94" radius="0.5" needs="orange violet"/>
  <laser x="9.94" y="16.49" angle="311" color="green"/>
  <laser x="8.81" y="15.51" angle="311" color="blue"/>
  <target x="25.86" y="13.63" radius="0.5" needs="green blue"/>
  <laser x="3.61" y="7.62" angle="338" color="red"/>
  <laser x="3.04" y="6.23" angle="338" color="cyan"/>
  <target x="27.71" y="12.06" radius="0.5" needs="red cyan"/>
  <laser x="7.25" y="16.6" angle="270" color="yellow"/>
  <laser x="5.75" y="16.6" angle="270" color="blue"/>
  <target x="28.7" y="9" radius="0.5" needs="yellow blue"/>
  <wall x="30" y="16.75" angle="139.4" width="9.3" height="4.6"/>
  <wall x="30" y="1.25" angle="40.6" width="9.3" height="4.6"/>
  <wall x="1.12" y="16.88" angle="45" width="6.4" height="3.2"/>
  <wall x="1.12" y="1.12" angle="135" width="6.4" height="3.2"/>
  <tray>
    <mirror id="upper" length="10" allow="rotate"/>
    <mirror id="lower" length="10" allow="rotate"/>
    <mirror id="short" length="3.5" allow="rotate"/>
    <ball id="ball" radius="2.6" index="1.32" dispersion="0"/>
  </tray>
  <solution>
    <move piece="upper" x="17.3" y="15.22"/>
    <rotate piece="upper" angle="173"/>
    <move piece="lower" x="17.3" y="2.78"/>
    <rotate piece="lower" angle="7"/>
    <move piece="short" x="6.5" y="9"/>
    <rotate piece="short" angle="135"/>
    <move piece="ball" x="23.5" y="9"/>
  </solution>
</puzzle>
