<!-- Heat and Trapped Light: two square corners that face each other a little out of line wind two beams into one
     double spiral, through the intensifier at every turn. -->
<!-- Foothold: only the corners can send a beam back, so each must do it several times; the slant of a mirror tells
     which way its beam must be running.
     Lure: the second corner seems to belong straight opposite the first, but there it stands in red's way and
     winds nothing. -->
<puzzle format="1" id="heating-coil" title="Heating Coil" requires="total-internal-reflection"
        nudge="Count the passes that each beam needs. Where does a corner return a beam, if the other is not quite opposite?">
  <laser x="2" y="15.5" color="red yellow"/>
  <laser x="30" y="2.5" angle="180" color="cyan violet"/>
  <intensifier x="16" y="9" angle="90" length="14"/>
  <target x="18.5" y="1.2" radius="0.8" needs="red" min-intensity="32"/>
  <target x="11.5" y="1.2" radius="0.8" needs="yellow" min-intensity="16"/>
  <target x="13.5" y="16.8" radius="0.8" needs="cyan" min-intensity="32"/>
  <target x="20.5" y="16.8" radius="0.8" needs="violet" min-intensity="16"/>
  <wall x="9.85" y="1" width="1.1" height="2"/>
  <wall x="15" y="1" width="4.8" height="2"/>
  <wall x="21.15" y="1" width="3.1" height="2"/>
  <wall x="22.15" y="17" width="1.1" height="2"/>
  <wall x="17" y="17" width="4.8" height="2"/>
  <wall x="10.85" y="17" width="3.1" height="2"/>
  <tray>
    <prism id="east" points="-2,-6.4 4.4,0 -2,6.4" index="1.8" dispersion="0"/>
    <prism id="west" angle="180" points="-2,-6.4 4.4,0 -2,6.4" index="1.8" dispersion="0"/>
    <mirror id="first" angle="135" length="2"/>
    <mirror id="second" angle="135" length="2"/>
    <splitter id="yellow" angle="45" length="2" reflects="yellow"/>
    <splitter id="violet" angle="45" length="2" reflects="violet"/>
  </tray>
  <solution>
    <move piece="east" x="25.5" y="9.6"/>
    <move piece="west" x="6.5" y="8.4"/>
    <move piece="first" x="18.5" y="10.7"/>
    <move piece="second" x="13.5" y="7.3"/>
    <move piece="yellow" x="11.5" y="6.1"/>
    <move piece="violet" x="20.5" y="11.9"/>
  </solution>
</puzzle>
