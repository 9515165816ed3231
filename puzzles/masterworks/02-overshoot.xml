<!-- Three strokes that overshoot the ring cross all six of its targets, so each colour draws one triangle of a
     star. -->
<!-- Foothold: The steel mirror has just two lanes, and each crosses two clear targets. The third side of that
     triangle crosses the last two.
     Lure: Turning red at its first socket, round the other triangle. It crosses all six, and then heads away from
     its own target. -->
<puzzle format="1" id="overshoot" title="Overshoot" requires="reflection"
        intro="Click a mirror to turn it by a notch. Light goes on through a clear target, and counts."
        nudge="Each stroke must cross two clear targets. Which strokes meet at the steel mirror?">
  <sockets id="board" points="
    12.1,15.7549981495 19.9,15.7549981495
    6.25,12.3774990748 10.15,12.3774990748 21.85,12.3774990748 25.75,12.3774990748 29.65,12.3774990748
    4.3,9 8.2,9 23.8,9 27.7,9
    2.35,5.6225009252 6.25,5.6225009252 10.15,5.6225009252 21.85,5.6225009252 25.75,5.6225009252
    12.1,2.2450018505 16,2.2450018505 19.9,2.2450018505"/>
  <laser x="8.395" y="16.092748057" angle="240" color="red"/>
  <laser x="23.605" y="1.907251943" angle="60" color="blue"/>
  <mirror x="16" y="15.7549981495" angle="0" length="1.8"/>
  <target x="19.9" y="9" radius="0.45" needs="red blue" clear="true"/>
  <target x="12.1" y="9" radius="0.45" needs="red blue" clear="true"/>
  <target x="17.95" y="12.38" radius="0.45" needs="red blue" clear="true"/>
  <target x="17.95" y="5.62" radius="0.45" needs="red blue" clear="true"/>
  <target x="14.05" y="12.38" radius="0.45" needs="red blue" clear="true"/>
  <target x="14.05" y="5.62" radius="0.45" needs="red blue" clear="true"/>
  <target x="8.01" y="1.91" radius="0.7" needs="red"/>
  <target x="23.99" y="16.09" radius="0.7" needs="blue"/>
  <wall x="0.63" y="13.2" width="18" height="6.4" angle="60"/>
  <wall x="31.37" y="4.8" width="18" height="6.4" angle="60"/>
  <wall x="2.75" y="1.75" width="5.5" height="3.5"/>
  <wall x="29.25" y="16.25" width="5.5" height="3.5"/>
  <tray>
    <mirror id="mirror-1" length="1.8" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-2" length="1.8" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-3" length="1.8" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-4" length="1.8" angle="0" allow="rotate" angle-step="60" sockets="board"/>
    <mirror id="mirror-5" length="1.8" angle="0" allow="rotate" angle-step="60" sockets="board"/>
  </tray>
  <solution>
    <move piece="mirror-1" x="2.35" y="5.62"/>
    <rotate piece="mirror-1" angle="120"/>
    <move piece="mirror-2" x="21.85" y="5.62"/>
    <rotate piece="mirror-2" angle="60"/>
    <move piece="mirror-3" x="29.65" y="12.38"/>
    <rotate piece="mirror-3" angle="120"/>
    <move piece="mirror-4" x="10.15" y="12.38"/>
    <rotate piece="mirror-4" angle="60"/>
    <move piece="mirror-5" x="16" y="2.25"/>
  </solution>
</puzzle>
