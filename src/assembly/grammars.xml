<!-- The grammars as GrammarFolders lays them out. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>grammars</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>kifukit-${project.version}-grammars</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>target/generated-sources/grammar-folders</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <directory>grammars</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>*.png</include>
      </includes>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>LICENSE</source>
    </file>
  </files>
</assembly>
