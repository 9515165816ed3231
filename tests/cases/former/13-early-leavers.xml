<!-- Each colour has its own critical angle, so one face can let the warm ones out and keep the rest. -->
<puzzle format="1" id="early-leavers" title="Early Leavers" width="24" height="13.5" requires="first-sieve second-sieve dispersion total-internal-reflection" nudge="Red escapes first and violet last. Turn each long face until just two colours leak out.">
  <laser x="2" y="4" angle="45" color="white"/>
  <prism id="first-sieve" x="8" y="9.2" angle="320" points="-2.5,0.8 0,-1.7 2.5,0.8" dispersion="0.08" allow="rotate"/>
  <prism id="second-sieve" x="6" y="3.8" angle="90" points="-2.5,0.8 0,-1.7 2.5,0.8" dispersion="0.08" allow="move rotate" rail="6,3.8 18,3.8"/>
  <target x="14" y="11.3" radius="0.9" needs="red orange"/>
  <target x="20.5" y="1.95" radius="0.9" needs="yellow green"/>
  <target x="20.3" y="11" radius="0.7" needs="cyan blue violet"/>
  <wall x="5.5" y="13" width="11" height="1"/>
  <wall x="5.5" y="0.5" width="11" height="1"/>
  <wall x="21.5" y="6.5" width="5" height="1"/>
  <solution>
    <rotate piece="first-sieve" angle="359"/>
    <move piece="second-sieve" x="14.7" y="3.8"/>
    <rotate piece="second-sieve" angle="184"/>
  </solution>
</puzzle>
