<!-- Each colour has its own critical angle, so three glasses sort a beam only if the one that keeps the most comes first. -->
<!-- Foothold: only one prism lets red out of the white beam alone. -->
<!-- Lure: the prisms also chain in other orders, but then a thin glass lets out colours that are due elsewhere. -->
<puzzle format="1" id="early-leavers" title="Early Leavers" requires="dense medium thin dispersion total-internal-reflection"
        intro="Red is the hardest colour to trap. The denser the glass, the more colours it keeps."
        nudge="Send light squarely into a short face, and see what leaks from the long one. Which prism lets out only red?">
  <laser x="2" y="12.5" color="white"/>
  <target x="29" y="7.9" radius="0.8" needs="red"/>
  <target x="19.5" y="2" radius="0.9" needs="orange yellow"/>
  <target x="4.5" y="9" radius="0.9" needs="green cyan"/>
  <target x="10" y="16" radius="0.8" needs="blue violet"/>
  <wall x="3.5" y="16.5" width="7" height="3"/>
  <wall x="22.5" y="17" width="19" height="2"/>
  <wall x="29.5" y="14" width="5" height="4"/>
  <wall x="7.5" y="1.25" width="15" height="2.5"/>
  <wall x="2.5" y="4" width="5" height="3"/>
  <wall x="28.5" y="2" width="7" height="4"/>
  <tray>
    <prism id="thin" points="-1.6,-1.6 1.6,-1.6 -1.6,1.6" index="1.33" dispersion="0.1" allow="rotate" angle-step="90"/>
    <prism id="dense" points="-1.6,-1.6 1.6,-1.6 -1.6,1.6" index="1.55" dispersion="0.1" allow="rotate" angle-step="90"/>
    <prism id="medium" points="-1.6,-1.6 1.6,-1.6 -1.6,1.6" index="1.445" dispersion="0.1" allow="rotate" angle-step="90"/>
  </tray>
  <solution>
    <move piece="dense" x="22" y="12.5"/>
    <move piece="medium" x="22" y="6"/>
    <rotate piece="medium" angle="270"/>
    <move piece="thin" x="10" y="6"/>
    <rotate piece="thin" angle="180"/>
  </solution>
</puzzle>
