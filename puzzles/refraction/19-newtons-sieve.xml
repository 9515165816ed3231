<!-- A lens folds a spectrum back into one spot, and colours can be lifted out only where it is spread. -->
<puzzle format="1" id="newtons-sieve" title="Newton's Sieve" nudge="Gather the whole rainbow first. Then dip the mirror in where two colours just fit on it." requires="convex ball dispersion">
  <laser x="1.9" y="10.3" angle="39"/>
  <prism x="5" y="12.85" angle="101" side="3" dispersion="0.09"/>
  <wall x="25" y="8" width="14" height="0.4"/>
  <mirror x="10.3" y="4.4" angle="120.5" length="4"/>
  <target x="29" y="12.5" radius="0.9" needs="red orange cyan blue violet"/>
  <target x="28" y="2.7" radius="0.9" needs="yellow"/>
  <target x="28" y="6.1" radius="0.9" needs="green"/>
  <tray>
    <mirror id="scoop" angle="90" length="1.4" allow="rotate"/>
    <lens id="convex" angle="90" length="8" radius="13.5" index="2.1" dispersion="0"/>
    <ball id="ball" radius="2" index="1.38" dispersion="0"/>
  </tray>
  <solution>
    <move piece="scoop" x="14.9" y="13"/>
    <rotate piece="scoop" angle="122"/>
    <move piece="convex" x="18.5" y="12.5"/>
    <move piece="ball" x="18" y="4.45"/>
  </solution>
</puzzle>
