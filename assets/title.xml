<!-- The light behind the title. The left part stays dark, for the menu. -->
<puzzle format="1" width="46">
  <laser x="30.5" y="2.6" angle="68"/>
  <prism x="32.7" y="7.4" angle="134" side="4.2" dispersion="0.04">
    <motor turn="14" seconds="11" period="22"/>
  </prism>
  <curved-mirror x="42.4" y="13.4" angle="228" radius="20" span="22">
    <motor turn="5" seconds="8.5" period="17"/>
  </curved-mirror>
  <ball x="39.2" y="4.9" radius="2.1" dispersion="0.02"/>
</puzzle>
