<!-- A spectrum has to run parallel through a comb, meet in one small intensifier and fan out wide, and each job takes its own glass. -->
<puzzle format="1" id="grand-optic" title="The Grand Optic" nudge="Parallel for the comb, a point for the intensifier, then a fan. The ball is the weakest lens." requires="ball concave">
  <laser x="2.5" y="11.2" angle="38" color="red green violet"/>
  <prism x="6.5" y="14.4" angle="100" side="3" dispersion="0.045"/>
  <prism x="27" y="14" points="-2.5,-2.5 2.5,-2.5 -2.5,2.5" index="1.8" dispersion="0"/>
  <prism id="corner" x="27" y="5" angle="200" points="-2.5,2.5 2.5,2.5 -2.5,-2.5" index="1.8" dispersion="0" allow="rotate"/>
  <wall x="18.5" y="9.7" width="14" height="1"/>
  <wall x="26.45" y="9.7" width="0.5" height="2"/>
  <wall x="27.8" y="9.7" width="0.6" height="2"/>
  <wall x="30.4" y="9.7" width="3.2" height="1"/>
  <wall x="11.8" y="7.3" width="0.6" height="3.8"/>
  <wall x="11.8" y="2.3" width="0.6" height="4.6"/>
  <wall x="22.8" y="8" width="0.6" height="2.4"/>
  <wall x="22.8" y="1.75" width="0.6" height="3.5"/>
  <intensifier x="11.8" y="5" angle="90" length="0.8"/>
  <target x="3" y="7.8" radius="0.7" needs="red" min-intensity="2"/>
  <target x="2" y="4.9" radius="0.7" needs="green" min-intensity="2"/>
  <target x="3.5" y="1.7" radius="0.7" needs="violet" min-intensity="2"/>
  <tray>
    <ball id="ball" radius="3" index="1.13" dispersion="0"/>
    <lens id="convex" angle="90" length="5" radius="11" index="1.8" dispersion="0"/>
    <lens id="concave" angle="90" length="4" radius="6" shape="concave" thickness="0.3" index="1.9" dispersion="0"/>
  </tray>
  <solution>
    <rotate piece="corner" angle="0"/>
    <move piece="ball" x="19.5" y="14"/>
    <move piece="convex" x="19" y="5"/>
    <move piece="concave" x="8.3" y="4.95"/>
  </solution>
</puzzle>
