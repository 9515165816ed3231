<!-- The light behind the title. The left part stays dark, for the menu. The pieces can be handled, so they are brass. -->
<puzzle format="1" width="32" height="13.5">
  <laser x="19.6" y="1.9" angle="68" allow="rotate"/>
  <splitter x="20.246" y="3.5" angle="26" length="1.7" allow="rotate"/>
  <prism x="21.7" y="6.9" angle="134" side="3.6" dispersion="0.05" allow="move">
    <motor turn="8" seconds="11" period="22"/>
  </prism>
  <curved-mirror x="29.6" y="10.9" angle="234" radius="8.6" span="36" allow="rotate"/>
  <target x="28.5" y="2.7" radius="0.9" needs="white" allow="move"/>
  <filter x="22.6" y="2.825" angle="74" length="1.5" passes="orange" allow="rotate"/>
  <target x="25" y="2.14" needs="orange" allow="move"/>
  <!-- One lamp stays unlit, out in the dark, so that the scene is never won. -->
  <target x="1.5" y="6.75" needs="cyan"/>
</puzzle>
