<!-- Two total reflections in a square corner send light back, as far past the corner as it came in. -->
<puzzle format="1" id="about-turn" title="About Turn" width="24" height="13.5" requires="right-prism left-prism total-internal-reflection" tutorial="true" intro="Light that meets a face from inside at a shallow angle cannot get out." nudge="Line up the tip of each prism with the wall that the light must get round.">
  <laser x="7.5" y="11.5" angle="0" color="red"/>
  <laser x="7.5" y="10.5" angle="0" color="cyan"/>
  <wall x="11.5" y="8.85" width="11" height="1.7"/>
  <wall x="11.5" y="4.85" width="11" height="1.9"/>
  <prism id="right-prism" x="20" y="4" points="-1.2,-3.6 2.4,0 -1.2,3.6" dispersion="0" allow="move" rail="20,3.7 20,9.8"/>
  <prism id="left-prism" x="3.5" y="9.5" points="1.2,3.6 -2.4,0 1.2,-3.6" dispersion="0" allow="move" rail="3.5,3.7 3.5,9.8"/>
  <target x="15.5" y="3" radius="0.5" needs="red"/>
  <target x="12" y="2" radius="0.5" needs="cyan"/>
  <solution>
    <move piece="right-prism" x="20" y="9"/>
    <move piece="left-prism" x="3.5" y="4.75"/>
  </solution>
</puzzle>
