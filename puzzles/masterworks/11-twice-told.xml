<!-- Every clear target wants double light and nothing here can double it, so the beam must cross itself on each.
     -->
<!-- Foothold: Just two lines between sockets run through each clear target, so both are used. With the lanes of the
     laser and the steel mirror, that leaves few ways to join them into one.
     Lure: A figure of seven mirrors that crosses the two lower targets twice each, and leaves no way to reach the
     top one. -->
<puzzle format="1" id="twice-told" title="Twice Told" requires="reflection"
        nudge="A clear target counts each pass. Which lines from mirror to mirror run through it?">
  <sockets id="board" points="
    18.5588571617,16.2444436972 22.4411428383,16.2444436972
    15.1966991411,14.3033008589 25.8033008589,14.3033008589
    13.2555563028,10.9411428383
    13.2555563028,7.0588571617 27.7444436972,7.0588571617
    15.1966991411,3.6966991411 25.8033008589,3.6966991411
    18.5588571617,1.7555563028 22.4411428383,1.7555563028"/>
  <laser x="2.7555563028" y="7.0588571617" angle="0" color="cyan"/>
  <mirror x="27.7444436972" y="10.9411428383" angle="75" length="1.7"/>
  <target x="4.6" y="12.06" radius="0.7" needs="cyan"/>
  <target x="25.8" y="5.94" radius="0.45" needs="cyan" min-intensity="2" clear="true"/>
  <target x="20.5" y="15.12" radius="0.45" needs="cyan" min-intensity="2" clear="true"/>
  <target x="15.2" y="5.94" radius="0.45" needs="cyan" min-intensity="2" clear="true"/>
  <wall x="30.93" y="11.8" width="12" height="4" angle="105"/>
  <wall x="30.93" y="6.2" width="12" height="4" angle="75"/>
  <wall x="28.84" y="17.34" width="10" height="6" angle="135"/>
  <wall x="28.84" y="0.66" width="10" height="6" angle="45"/>
  <wall x="22.91" y="17.98" width="6" height="1" angle="165"/>
  <wall x="22.91" y="0.02" width="6" height="1" angle="15"/>
  <wall x="18.09" y="17.98" width="6" height="1" angle="15"/>
  <wall x="18.09" y="0.02" width="6" height="1" angle="165"/>
  <wall x="12.86" y="16.64" width="4.8" height="4" angle="45"/>
  <wall x="12.86" y="1.36" width="4.8" height="4" angle="135"/>
  <wall x="6.3" y="15.78" width="12.6" height="4.45"/>
  <wall x="6.3" y="2.22" width="12.6" height="4.45"/>
  <wall x="14.45" y="17.4" width="3.7" height="1.2"/>
  <wall x="14.45" y="0.6" width="3.7" height="1.2"/>
  <wall x="28.75" y="9" width="2.2" height="0.8"/>
  <wall x="27.64" y="13.12" width="2.2" height="0.8" angle="30"/>
  <wall x="24.62" y="16.14" width="2.2" height="0.8" angle="60"/>
  <wall x="20.5" y="17.25" width="2.2" height="0.8" angle="90"/>
  <wall x="16.38" y="16.14" width="2.2" height="0.8" angle="120"/>
  <wall x="13.36" y="13.12" width="2.2" height="0.8" angle="150"/>
  <wall x="12.25" y="9" width="2.2" height="0.8"/>
  <wall x="13.36" y="4.87" width="2.2" height="0.8" angle="30"/>
  <wall x="16.37" y="1.86" width="2.2" height="0.8" angle="60"/>
  <wall x="20.5" y="0.75" width="2.2" height="0.8" angle="90"/>
  <wall x="24.62" y="1.86" width="2.2" height="0.8" angle="120"/>
  <wall x="27.64" y="4.87" width="2.2" height="0.8" angle="150"/>
  <tray>
    <mirror id="mirror-1" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-2" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-3" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-4" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-5" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-6" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-7" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-8" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-9" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
    <mirror id="mirror-10" length="1.7" angle="15" allow="rotate" angle-step="30" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="27.74" y="7.06"/>
    <rotate piece="mirror-1" angle="105"/>
    <move piece="mirror-2" x="18.56" y="1.76"/>
    <rotate piece="mirror-2" angle="135"/>
    <move piece="mirror-3" x="25.8" y="14.3"/>
    <rotate piece="mirror-3" angle="165"/>
    <move piece="mirror-4" x="25.8" y="3.7"/>
    <move piece="mirror-5" x="18.56" y="16.24"/>
    <rotate piece="mirror-5" angle="45"/>
    <move piece="mirror-6" x="13.26" y="10.94"/>
    <rotate piece="mirror-6" angle="105"/>
    <move piece="mirror-7" x="22.44" y="16.24"/>
    <rotate piece="mirror-7" angle="135"/>
    <move piece="mirror-8" x="15.2" y="3.7"/>
    <rotate piece="mirror-8" angle="165"/>
    <move piece="mirror-9" x="15.2" y="14.3"/>
    <move piece="mirror-10" x="22.44" y="1.76"/>
    <rotate piece="mirror-10" angle="45"/>
  </solution>
</puzzle>
