<!-- Three stray beams and only one dull back: two of the strays must be sent down each other's lanes, into the
     lasers. -->
<!-- Foothold: Every lane ends in a target or a laser, so a stray can end only on the dull back or in a laser. Red
     and blue run side by side, and two mirrors make them change places.
     Lure: Bringing green to its clear target from below. Then it does not share the mirror that turns red, and a
     sixth is needed. -->
<puzzle format="1" id="night-watch" title="Night Watch" requires="reflection"
        intro="One of these mirrors is dull on its back. Every dark target must stay unlit."
        nudge="Light can end on a dull back. What else in this room swallows it and does not mind?">
  <sockets id="board" points="
    16,14.1961524227
    11.5,11.5980762114 20.5,11.5980762114
    7,9 16,9 25,9
    11.5,6.4019237886 20.5,6.4019237886
    16,3.8038475773"/>
  <laser x="3.625" y="10.9485571585" angle="330" color="green"/>
  <laser x="8.125" y="13.5466333699" angle="330" color="red"/>
  <laser x="12.625" y="16.1447095812" angle="330" color="blue"/>
  <laser x="12.625" y="1.8552904188" angle="30" color="violet"/>
  <target x="19.38" y="16.14" radius="0.7" needs="green"/>
  <target x="18.25" y="7.7" radius="0.45" needs="green" clear="true"/>
  <target x="3.62" y="7.05" radius="0.55" needs="dark"/>
  <target x="8.12" y="4.45" radius="0.55" needs="dark"/>
  <target x="19.38" y="1.86" radius="0.55" needs="dark"/>
  <target x="23.88" y="4.45" radius="0.55" needs="dark"/>
  <target x="28.38" y="7.05" radius="0.55" needs="dark"/>
  <target x="23.88" y="13.55" radius="0.55" needs="dark"/>
  <target x="28.38" y="10.95" radius="0.55" needs="dark"/>
  <wall x="4.45" y="17.16" width="19" height="6.6" angle="30"/>
  <wall x="27.55" y="17.16" width="19" height="6.6" angle="150"/>
  <wall x="4.45" y="0.84" width="19" height="6.6" angle="150"/>
  <wall x="27.55" y="0.84" width="19" height="6.6" angle="30"/>
  <tray>
    <mirror id="mirror-1" length="2" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" length="2" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" length="2" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-4" length="2" angle="0" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="one-sided" length="2" angle="0" one-sided="true" allow="rotate" angle-step="90" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="7" y="9"/>
    <move piece="mirror-2" x="11.5" y="11.6"/>
    <move piece="mirror-3" x="25" y="9"/>
    <rotate piece="mirror-3" angle="90"/>
    <move piece="mirror-4" x="16" y="14.2"/>
    <rotate piece="mirror-4" angle="90"/>
    <move piece="one-sided" x="20.5" y="6.4"/>
  </solution>
</puzzle>
