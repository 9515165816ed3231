<!-- Two outer couples must change places with only one short prism, so one couple is carried inward, swapped by a long prism hung between two lanes, and carried out again. Joins Trapped Light and Glass. -->
<!-- Foothold: A long prism on three lanes swaps the outer two, so odd lanes stay odd. Four colours must change between odd and even and the short prism changes two, so a long one must cover just two lanes, which it can do only away from the walls.
     Lure: The short prism swaps one couple and three targets light, but the wall keeps a long prism from doing the same for the other. -->
<puzzle format="1" id="dovetail" title="Dovetail" width="32" height="18" requires="total-internal-reflection" nudge="A long prism can do a short one's work, but not beside a wall. Bring the work to it.">
  <laser x="2.5" y="15.6" angle="0" color="red"/>
  <laser x="2.5" y="14.3" angle="0" color="yellow"/>
  <laser x="2.5" y="13" angle="0" color="green"/>
  <laser x="2.5" y="11.7" angle="0" color="cyan"/>
  <laser x="2.5" y="10.4" angle="0" color="violet"/>
  <target x="3.2" y="2.4" radius="0.48" needs="yellow"/>
  <target x="3.2" y="3.7" radius="0.48" needs="red"/>
  <target x="3.2" y="5" radius="0.48" needs="green"/>
  <target x="3.2" y="6.3" radius="0.48" needs="violet"/>
  <target x="3.2" y="7.6" radius="0.48" needs="cyan"/>
  <prism id="corner" x="25" y="9" points="-2,-7.4 4.6,-0.8 4.6,0.8 -2,7.4" dispersion="0"/>
  <wall x="11.5" y="9" width="23" height="1.7"/>
  <wall x="11.5" y="17.07" width="23" height="1.85"/>
  <wall x="11.5" y="0.93" width="23" height="1.85"/>
  <wall x="28.16" y="14.16" angle="135" width="10.7" height="4"/>
  <wall x="28.16" y="3.84" angle="45" width="10.7" height="4"/>
  <wall x="27.5" y="17.25" width="9" height="1.5"/>
  <wall x="27.5" y="0.75" width="9" height="1.5"/>
  <wall x="29.5" y="14.5" width="5" height="4"/>
  <wall x="29.5" y="3.5" width="5" height="4"/>
  <wall x="30.85" y="9" width="2.3" height="7"/>
  <tray>
    <prism id="short" points="-2.79,-1 2.79,-1 0.79,1 -0.79,1" index="2.6" dispersion="0"/>
    <prism id="first" points="-4.6,-1.65 4.6,-1.65 1.3,1.65 -1.3,1.65" index="2.6" dispersion="0"/>
    <prism id="second" points="-4.6,-1.65 4.6,-1.65 1.3,1.65 -1.3,1.65" index="2.6" dispersion="0"/>
    <prism id="third" points="-4.6,-1.65 4.6,-1.65 1.3,1.65 -1.3,1.65" index="2.6" dispersion="0"/>
  </tray>
  <solution>
    <move piece="short" x="8" y="14.95"/>
    <move piece="first" x="17" y="11.7"/>
    <move piece="second" x="18.2" y="5.65"/>
    <move piece="third" x="8.5" y="6.3"/>
  </solution>
</puzzle>
